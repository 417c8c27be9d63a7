"""Events and ages, with the library's models and a user's."""

import pickle

import numpy as np
import pytest

import netgrow


def pairs(graph):
    edges = graph.edges()
    return {frozenset(ends) for ends in zip(edges["source"].tolist(), edges["target"].tolist())}


def test_a_history_gives_the_true_past_which_a_cut_by_birth_does_not(tmp_path):
    history = netgrow.history("duplication", 2000, seed=1)
    assert history.network.to_bytes() == netgrow.grow("duplication", 2000, seed=1).to_bytes()
    early = history.at(248)
    assert early.node_count == 250
    assert early.edge_count > 3 * history.network.subgraph(range(250)).edge_count

    history.events().save(tmp_path / "events.tsv.gz")
    for same in (
        netgrow.read_history(tmp_path / "events.tsv.gz"),
        pickle.loads(pickle.dumps(history)),
    ):
        assert pairs(same.at(248)) == pairs(early)
        assert not same.network.directed


def test_a_series_takes_statistics_of_ones_own():
    def last_birth(graph):
        return graph.births.max()

    history = netgrow.history("kernel", 108, seed=1)
    series = history.series(["max_degree", last_birth], points=3)
    assert series["step"].tolist() == series["last_birth"].tolist() == [0, 50, 100]
    assert series["max_degree"][1] == history.at(50).stats()["max_degree"]


def tree(nodes, rng):
    return [(v, int(rng.integers(v))) for v in range(1, nodes)]


def moving_star(nodes, rng):
    """Each new node takes all the edges of the last."""
    events = [(0, "born", 0)]
    for v in range(1, nodes):
        events += [(v, "born", v, v - 1), *((v, "unlinked", v - 1, w) for w in range(v - 1))]
        events += [(v, "linked", v, w) for w in range(v)]
    return netgrow.History(events, directed=False)


def test_a_model_of_ones_own_tells_its_events_or_is_warned():
    with pytest.warns(netgrow.HistoryWarning, match="false past"):
        assert netgrow.history(netgrow.Model.custom("tree", tree), 30, seed=1).at(9).edge_count == 9
    history = netgrow.history(netgrow.Model.custom("star", moving_star), 6, seed=1)
    assert pairs(history.at(3)) == {frozenset((3, w)) for w in range(3)}
    assert history.events().row(event="born", a="n4")["b"] == "n3"


def test_ages_serve_a_model_of_ones_own():
    model = netgrow.Model.custom("tree", tree)
    graph, names = model.grow(200, seed=1).relabelled(seed=1)
    ages = netgrow.ages(graph, model, replicates=60, seed=1)
    truth = [int(names["original"][v][1:]) for v in ages.rows["node"]]
    assert np.corrcoef(ages.rows["rank"], truth)[0, 1] == pytest.approx(
        ages.expected_correlation, abs=0.1
    )
    assert ages.expected_correlation > ages.summary["degree_correlation"] > 0.4
    assert ages.verdict in repr(ages)


def test_what_needs_a_model_or_none_is_refused():
    graph = netgrow.grow("kernel", 50, seed=1)
    with pytest.raises(netgrow.ArgumentError, match="name the model"):
        netgrow.ages(graph, f=0.3)
    with pytest.raises(netgrow.ArgumentError, match="budget has no effect"):
        netgrow.ages(graph, "kernel", budget=2000)
