"""stats, motifs and compare on any number of networks."""

import pytest


@pytest.fixture
def three(netgrow, network):
    netgrow("shuffle a.tsv --seed 1 -o b.tsv")
    netgrow("grow mm-fitness --nodes 50 --seed 1 -o c.tsv")
    return ["a.tsv", "b.tsv", "c.tsv"]


def test_stats_has_a_row_for_each_network(netgrow, three):
    rows = netgrow.json("stats a.tsv b.tsv c.tsv")["rows"]
    for name, row in zip(three, rows, strict=True):
        known = {key: value for key, value in row.items() if value is not None}
        assert known == {"network": name} | netgrow.json(f"stats {name}")
    lines = netgrow("stats c.tsv a.tsv --sort nodes").splitlines()
    assert [line.split() for line in lines[:2]] == [
        ["network", "a.tsv", "c.tsv"],
        ["nodes", "120", "50"],
    ]


@pytest.mark.parametrize(
    ("line", "key", "lists"),
    [
        ("stats --nulls 5 --seed 1", "rows", {"verdicts": "verdict"}),
        ("stats --table knn", "rows", {"slopes": "slope"}),
        ("motifs --classes triads --nulls 5 --seed 1", "motifs", {}),
    ],
)
def test_tables_are_stacked(netgrow, three, line, key, lists):
    both, alone = netgrow.json(f"{line} a.tsv c.tsv"), netgrow.json(f"{line} c.tsv")
    assert both[key][-len(alone[key]) :] == [{"network": "c.tsv"} | row for row in alone[key]]
    assert all(both[many][1] == alone[one] for many, one in lists.items())
    if "nulls" in line:
        assert both["null_models"][1]["description"] == alone["description"]
    assert "\nc.tsv: " in netgrow(f"{line} a.tsv c.tsv")


def test_a_fault_names_its_network(netgrow, three):
    done = netgrow.run("stats a.tsv c.tsv b.tsv --statistics ffls -q")
    assert done.stdout == ""
    assert done.stderr.startswith("netgrow: c.tsv: ffls is a statistic of directed")


def test_compare_sets_them_side_by_side_only_when_asked(netgrow, three):
    assert "verdict" in netgrow.json("compare a.tsv b.tsv c.tsv --seed 1")
    found = netgrow.json("compare a.tsv b.tsv c.tsv --side-by-side --nulls 9 --seed 1")
    assert [row["network"] for row in found["rows"]] == three
    pair = netgrow.json("compare a.tsv c.tsv --nulls 9 --seed 1")
    assert found["pairs"][1]["profile_similarity"] == pair["profile_similarity"]
    assert "no effect" in netgrow.run("compare a.tsv b.tsv --side-by-side --replicates 5").stderr
    assert "is a model" in netgrow.run("compare a.tsv kernel --side-by-side").stderr
