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
