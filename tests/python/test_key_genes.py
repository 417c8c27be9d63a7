"""Betweenness, reach and attacks against igraph, and sorted tables."""

import numpy as np
import pytest

import netgrow


@pytest.mark.parametrize("model", ["regulon", "duplication", "hierarchy"])
def test_nodes_and_attacks_agree_with_igraph(model):
    graph = netgrow.Model(model).grow(400, seed=1)
    peer, nodes = graph.to_igraph().simplify(), graph.node_stats(["degree", "readouts"])
    assert nodes["betweenness"] == pytest.approx(peer.betweenness(), rel=1e-12)
    if peer.is_directed():
        assert nodes["reach"].tolist() == peer.neighborhood_size(None, 400, "out", 1)
        assert (nodes["knockout_effect"] <= nodes["reach"]).all()
    curve = graph.robustness_curve("attack")["largest_share"]
    for degree in np.unique(nodes["degree"]):
        left = peer.induced_subgraph(np.flatnonzero(nodes["degree"] <= degree))
        assert curve[400 - left.vcount()] == max(left.connected_components("weak").sizes()) / 400


def test_sorting_and_the_motifs_of_the_first():
    graph = netgrow.Model("regulon").grow(200, seed=1)
    nodes = graph.node_stats()
    first = nodes.sorted("ffls", top=3)
    assert first["ffls"].tolist() == sorted(nodes["ffls"], reverse=True)[:3]
    assert nodes.sorted("name", reverse=True)["name"].tolist() == sorted(nodes["name"])[::-1]
    assert len(nodes.sorted(top=7)) == 7
    assert len(graph.motifs_of(first["name"][0]).where("motif", "ffl")) == first["ffls"][0] > 0
    with pytest.raises(netgrow.ArgumentError, match="negative"):
        nodes.sorted(top=-1)
