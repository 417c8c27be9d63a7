"""Modules, hierarchy and motifs of four nodes against igraph, and on real networks."""

import csv
import math
import re

import igraph
import numpy as np
import pytest

import netgrow

pytestmark = pytest.mark.filterwarnings("ignore::netgrow.ReadWarning")


def class_of(edges, directed):
    pairs = [("abcd".index(a), "abcd".index(b)) for a, b in re.findall(r"(\w)->?(\w)", edges)]
    return igraph.Graph(4, pairs, directed=directed).isoclass()


def test_the_census_and_the_orbits_agree_with_igraph(random_graph):
    peer = random_graph.to_igraph().simplify()
    counts = peer.motifs_randesu(size=4)
    for row in random_graph.motifs(classes="quads").rows():
        assert row["count"] == counts[class_of(row["edges"], random_graph.directed)]
    plain, orbits = peer.as_undirected(), random_graph.orbits()
    counts = plain.motifs_randesu(size=4)
    totals = [sum(orbits[f"orbit_{i}"]) for i in range(4, 15)]
    shapes = random_graph.undirected().motifs(classes="quads")["edges"]
    path, star, cycle, paw, diamond, clique = (counts[class_of(e, False)] for e in shapes)
    assert totals[:5] == [2 * path, 2 * path, 3 * star, star, 4 * cycle]
    assert totals[5:] == [paw, 2 * paw, paw, 2 * diamond, 2 * diamond, 4 * clique]


def test_cores_distances_and_reach_agree_with_igraph():
    graph = netgrow.grow("regulon", 1200, tf_share=0.5, seed=1)
    peer, found = graph.to_igraph(), graph.stats("all")
    plain = peer.as_undirected()
    assert graph.node_stats()["core"].tolist() == plain.coreness()
    assert found["mean_distance"] == pytest.approx(plain.average_path_length())
    assert found["modularity"] == pytest.approx(plain.modularity(graph.communities().tolist()))
    reached = peer.neighborhood_size(order=graph.node_count, mode="out", mindist=1)
    assert found["mean_reach"] == pytest.approx(sum(reached) / found["tfs"])


def test_the_reference_panel_is_reproduced(reference):
    panels = {}
    with open(reference.parent / "reference/panel.tsv") as file:
        for row in csv.DictReader(file, delimiter="\t"):
            if not re.search("singular|eigen", row["statistic"]):
                panels.setdefault(row["file"], {})[row["statistic"]] = float(row["value"])
    for name, panel in panels.items():
        direction = "undirected" if "paws" in panel else "directed"
        graph = netgrow.read(reference / name, direction=direction).largest_component()
        floor = panel.pop("modularity") - 0.005
        assert graph.stats(panel) == pytest.approx(panel, rel=1e-8)
        assert min(graph.stats("modularity", seed=seed)["modularity"] for seed in range(5)) > floor


def test_the_motifs_of_e_coli(reference):
    graph = netgrow.read(reference / "gnw_ecoli_regulondb_6_7.tsv").largest_component()
    quads = graph.motifs(classes="quads")["count"]
    assert (sum(quads), np.count_nonzero(quads)) == (25_184_213, 84)
    assert graph.motifs(classes="signed")["count"].tolist() == [305, 186, 38, 91, 191, 199, 56, 336]
    assert len(graph.ffls().select(type="unknown")["type"]) == 456


def test_degrees_explain_the_disassortativity_of_a_worm(reference):
    graph = netgrow.read(reference / "celegans_metabolic.tsv", direction="undirected")
    table = graph.null_test("assortativity", nulls=400, seed=1)
    assert table["z"][0] == pytest.approx(-0.8, abs=0.25)
    assert "degrees explain the assortativity" in table.note


def test_merged_modules_are_hierarchical_and_their_shuffle_is_not():
    graph = netgrow.grow("mm-fitness", 1500, a=4, m=2, xi=7, seed=1)
    note = graph.null_test("edges", nulls=50, seed=1).note
    assert "clustering is hierarchical" in note
    assert "is not hierarchical" in graph.shuffled(seed=2).null_test(nulls=50, seed=1).note
    assert "39 null networks or more" in graph.null_test(nulls=9, seed=1).note


def test_adjusted_p_and_the_profile_follow_their_definitions(regulatory):
    table = regulatory.motifs(classes="quads", nulls=100, seed=1)
    tested = (table["p"] < 1) | (table["p_fewer"] < 1)
    p = table["p"][tested]
    scaled = [each * len(p) / np.sum(p <= each) for each in p]
    expected = [min(s for s, other in zip(scaled, p) if other >= each) for each in p]
    assert table["p_adjusted"][tested] == pytest.approx(np.minimum(expected, 1))
    count = table["count"].astype(float)
    ratio = (count - table["null_mean"]) / (count + table["null_mean"] + 4)
    assert table["profile"] == pytest.approx(ratio / math.hypot(*ratio))


def test_the_band_of_a_spectrum_is_that_of_the_shuffled_networks(regulatory):
    table = regulatory.null_spectrum(nulls=20, seed=1)
    nulls = [
        regulatory.shuffled(seed=1, replicate=i).spectrum(bins_per_octave=2) for i in range(20)
    ]
    values = [null["knn"] for null in nulls]
    assert table["knn_null"] == pytest.approx(np.mean(values, axis=0))
    assert table["knn_high"] == pytest.approx(np.quantile(values, 0.975, axis=0))


def test_two_networks_side_by_side(regulatory):
    other = netgrow.grow("kernel", 200, seed=1)
    result = netgrow.compare(regulatory, other, nulls=30, seed=1)
    row = result.statistics.row(statistic="ffls")
    assert (row["first"], row["second"]) == (regulatory.ffl_count(), other.ffl_count())
    ours, theirs = regulatory.degrees(), other.degrees()
    gap = max(abs(np.mean(ours <= k) - np.mean(theirs <= k)) for k in range(300))
    assert result.statistics.row(statistic="ks_total_degree")["distance"] == pytest.approx(gap)
    profile = other.motifs(nulls=30, seed=1)["profile"]
    assert result.motifs["second_profile"] == pytest.approx(profile, nan_ok=True)
    assert netgrow.compare(other, other, nulls=30).similarity == pytest.approx(1)
    mixed = netgrow.compare(regulatory, regulatory.undirected(), statistics="paws", nulls=0)
    assert mixed.statistics["ratio"].tolist() == [1]


def test_no_result_depends_on_threads():
    graph, found = netgrow.grow("regulon", 300, activation=0.5, seed=1), []
    for threads in 1, 3:
        with netgrow.Context(threads=threads):
            tables = (
                graph.null_test("all", nulls=9, seed=1),
                graph.motifs(classes="signed", nulls=9, seed=1),
                graph.null_spectrum(nulls=9, seed=1),
            )
        found.append([table.format("tsv") for table in tables])
    assert found[0] == found[1]


def test_plots_of_bands_and_diagrams(regulatory):
    grown = netgrow.sweep("kernel", 200, kernel=["linear", "power"], exponent=0.5, replicates=5)
    rows = list(grown.networks(2))
    assert [graph.edge_count for _, graph in rows] == [row["edges"] for row, _ in rows]
    assert len(rows) == 4
    assert len(netgrow.plot.degrees(grown, "out").collections) == 2
    assert len(netgrow.plot.degrees(regulatory, "in", band=grown, fit=False).lines) == 3
    panels = netgrow.plot.spectra(regulatory.null_spectrum(nulls=9))
    assert [len(ax.collections) for ax in panels] == [0, 1, 1]
    ax = netgrow.plot.motifs(regulatory.motifs(classes="quads", nulls=50, seed=1), most=5)
    ax.figure.canvas.draw()
    assert len(ax.artists) == len(ax.get_yticklabels()) == 5


@pytest.mark.slow
@pytest.mark.parametrize("direction", ["out", "in", "none"])
def test_counts_are_exact_on_a_star_of_ten_million_nodes(direction):
    leaves = 10**7 - 1
    ends = np.column_stack([np.zeros(leaves, np.int32), np.arange(1, leaves + 1, dtype=np.int32)])
    star = netgrow.Graph(ends[:, ::-1] if direction == "in" else ends, directed=direction != "none")
    counts = star.motifs(classes="quads")["count"]
    assert max(counts) == sum(counts) == math.comb(leaves, 3)
    if direction == "in":
        assert star.stats("coregulating_pairs")["coregulating_pairs"] == math.comb(leaves, 2)
    if direction == "none":
        assert star.stats("stars4")["stars4"] == math.comb(leaves, 3)
        orbits = star.orbits()
        assert orbits["orbit_7"][0] == math.comb(leaves, 3)
        assert orbits["orbit_6"][1] == math.comb(leaves - 1, 2)
