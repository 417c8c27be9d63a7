"""grow --events, replay and ages."""

import csv

import pytest


def test_events_change_nothing_and_replay_to_each_step(netgrow, tmp_path):
    grow = "grow duplication q=0.5 directed=yes --seed 1 --nodes"
    assert netgrow(f"{grow} 200 --events events.tsv") == netgrow(f"{grow} 200")
    rows = list(csv.reader((tmp_path / "events.tsv").read_text().splitlines(), delimiter="\t"))
    assert rows[0] == ["step", "event", "a", "b"]
    assert {row[1] for row in rows[1:]} == {"born", "linked", "unlinked"}

    early = netgrow.json("replay events.tsv --step 64")
    assert early | {"seed": 1} == netgrow.json(f"{grow} 66")
    series = netgrow.json("replay events.tsv --points 100")["rows"]
    assert early.items() <= series[32].items()


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("grow hierarchy --nodes 50 --events e.tsv", "no true history"),
        ("grow kernel --nodes 50 --events e.tsv --relabel", "as it was grown"),
        ("grow kernel --nodes 50 --events e.tsv --format gnw", "add --no-relabel"),
        ("grow kernel --nodes 50 --events e.tsv -o e.tsv", "e.tsv"),
        ("replay e.tsv --step 3 --points 4", "no effect with --step"),
        ("ages e.tsv f=0.3", "name the model"),
        ("ages e.tsv kernel --budget 2000", "not fitted"),
    ],
)
def test_refusals(netgrow, line, words):
    done = netgrow.run(line)
    assert done.returncode != 0
    assert words in done.stderr
    assert netgrow.files() == []


def test_growth_goes_on_from_a_file_with_its_births_and_fitness(netgrow, tmp_path):
    netgrow("grow mm-fitness a=2 m=1 xi=1e9 --nodes 30 --seed 1 --relabel -o half.graphml")
    onward = "grow mm-fitness a=2 m=1 xi=0 --from half.graphml --nodes 60 --seed 2"
    assert netgrow.json(f"{onward} --node-table nodes.csv")["max_degree"] == 59
    nodes = list(csv.DictReader((tmp_path / "nodes.csv").read_text().splitlines()))
    assert sorted(int(node["birth"]) for node in nodes) == [0, *range(59)]
    assert "gives away" in netgrow.run(f"{onward} --format gnw --no-relabel").stderr


def test_each_drop_adds_to_the_last(netgrow, network):
    assert netgrow.json(f"stats {network} --drop n1,n2 --drop n3")["nodes"] == 117


def test_ages_fit_a_model_if_none_is_given(netgrow, tmp_path):
    netgrow("grow mm-fitness a=3 m=1 --nodes 61 --seed 2 --relabel -o a.tsv")
    found = netgrow.json("ages a.tsv --budget 1500 --replicates 30 --seed 1")
    assert (found["model"], found["model_fits"]) == ("mm-fitness", 1)
    assert found["parameters"].startswith("a=3 m=1 ")
    assert f"{found['expected_correlation']:.2f}" in found["verdict"]
    assert sum(row["rank"] for row in found["rows"]) == 61 * 62 / 2

    shown = netgrow("ages a.tsv mm-fitness a=3 m=1 --replicates 30 --seed 1 -o ages.csv")
    assert "rank correlation" in " ".join(shown.split())
    assert (tmp_path / "ages.csv").read_text().startswith("name,rank,low,high,node\n")
