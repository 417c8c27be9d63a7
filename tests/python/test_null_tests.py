"""Tests against null networks, as the command, Python and the report show them."""

import json
import subprocess

import pytest
from matplotlib import pyplot

import netgrow
from netgrow import plot


@pytest.fixture
def faults(reference):
    return reference.parent / "inputs/faults"


@pytest.fixture
def command(build):
    def run(*words):
        words = [build / "cli/netgrow", *words, "--seed", "1", "--json"]
        done = subprocess.run(words, capture_output=True, text=True, check=True)
        return json.loads(done.stdout), done.stderr

    return run


def words_of(page):
    return " ".join(page.split())


def test_the_report_finds_a_lone_enriched_class(faults):
    page = words_of(netgrow.report(faults / "planted_bifans.tsv", seed=1))
    assert "four nodes, 1 is enriched: the <b>bifan</b>" in page
    assert "one set of 4,000" in page


def test_the_command_draws_enough_without_a_number_and_warns_of_too_few(faults, command):
    line = "motifs", faults / "planted_bifans.tsv", "--classes", "quads", "--swaps", "3", "--nulls"
    enough, _ = command(*line)
    assert [row["name"] for row in enough["motifs"] if row["p_adjusted"] <= 0.05] == ["bifan"]
    assert (enough["nulls"], enough["notes"]) == (4000, "")
    assert "--nulls auto" in command(*line, "200")[0]["notes"]


def test_a_motif_that_no_null_network_has_comes_first(faults):
    graph = netgrow.read(faults / "planted_cliques.tsv", direction="undirected")
    page = words_of(netgrow.report(graph, nulls=100, seed=1))
    assert (
        page.split('class="cards enriched"')[1].split("<b>")[1].startswith("clique</b><br>25 found")
    )
    ax = plot.motifs(graph.motifs(classes="quads", nulls=100, seed=1), most=1)
    assert ax.get_yticklabels()[0].get_text() == "clique (25)"
    assert [text.get_text() for text in ax.texts] == ["in no null network"]
    pyplot.close(ax.figure)


def test_a_lone_feed_forward_loop_cannot_be_tested(tmp_path, command):
    loop, words = (
        netgrow.Graph([("a", "b"), ("a", "c"), ("b", "c")], directed=True),
        "No swap is possible",
    )
    assert words in loop.motifs(nulls=5).note
    assert words in loop.null_test().note
    assert words in loop.null_spectrum(nulls=5).note
    with pytest.warns(UserWarning, match=words):
        loop.shuffled()
    loop.write(tmp_path / "loop.tsv")
    assert words in command("stats", tmp_path / "loop.tsv", "--nulls", "auto")[0]["description"]
    assert words in command("shuffle", tmp_path / "loop.tsv")[1]


def test_signed_loops_are_not_enriched_merely_because_loops_are(reference):
    graph = netgrow.read(reference / "gnw_ecoli_regulondb_6_7.tsv")
    table = graph.motifs(classes="signed", nulls=300, seed=1)
    assert table["motif"][table["p_adjusted"] <= 0.05].tolist() == ["ffl_i2", "ffl_i4"]
    assert "the real wiring" in table.note
