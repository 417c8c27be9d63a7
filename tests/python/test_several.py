"""Any number of networks at once give what each gives alone."""

import numpy as np
import pytest

import netgrow


@pytest.fixture(scope="module")
def three():
    return {f"n{seed}": netgrow.grow("regulon", 40 * seed, seed=seed) for seed in (1, 2, 3)}


def test_stats_has_a_row_for_each_graph_or_file(three, tmp_path):
    def twice(graph):
        return 2 * graph.edge_count

    three["n2"].write(file := tmp_path / "a.tsv")
    table = netgrow.stats([three["n1"], file], ["nodes", twice])
    assert table["network"].tolist() == ["network 1", str(file)]
    assert table["twice"].tolist() == [2 * three[name].edge_count for name in ("n1", "n2")]
    assert netgrow.stats(three).row(network="n3") == {"network": "n3"} | three["n3"].stats()


def test_tests_are_stacked_with_their_notes(three):
    stacked = netgrow.stats(three, "ffls", nulls=9, seed=1)
    alone = three["n2"].null_test("ffls", nulls=9, seed=1)
    assert stacked.where("network", "n2") == alone
    assert f"n2: {alone.note}" in stacked.note
    motifs = netgrow.motifs(three, classes="triads", nulls=9, seed=1)
    assert motifs.where("network", "n3") == three["n3"].motifs(classes="triads", nulls=9, seed=1)


def test_three_networks_compare_as_each_pair_does(three):
    result = netgrow.compare_networks(three, nulls=9, seed=1)
    pair = netgrow.compare_networks(three["n1"], three["n3"], nulls=9, seed=1)
    assert result.pairs.row(first="n1", second="n3")["profile_similarity"] == pair.similarity
    unnamed = netgrow.compare_networks(*three.values(), nulls=9, seed=1)
    assert np.array_equal(unnamed.statistics["ffls"], result.statistics["ffls"])


def test_what_is_wrong_is_said(three):
    mixed = three | {"ppi": three["n1"].undirected()}
    assert "without directions" in netgrow.compare_networks(mixed, nulls=2).note
    with pytest.raises(netgrow.DataError, match=r"^ppi: ffls is a statistic of directed"):
        netgrow.stats(mixed, "ffls")
    with pytest.raises(netgrow.ArgumentError, match="no effect"):
        netgrow.stats(three, swaps=3)
    with pytest.raises(netgrow.ArgumentError, match="from 2 to 1000"):
        netgrow.compare_networks(three["n1"])
    with pytest.raises(TypeError, match="network 2 must be a Graph or a path, not int"):
        netgrow.motifs([three["n1"], 5])
    with pytest.raises(TypeError, match="make a Graph of the DiGraph first"):
        netgrow.report(three["n1"].to_networkx())
