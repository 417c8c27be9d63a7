"""A fit compares like with like, and is frank about what it does not know."""

import os
import pickle
import signal

import numpy as np
import pytest

import netgrow


def test_isolated_nodes_and_small_parts_do_not_change_a_fit(regulatory):
    edges = regulatory.edges()
    pairs = np.column_stack([edges["source"], edges["target"]])
    padded = netgrow.Graph([*pairs, (400, 401)], nodes=900)
    fits = [netgrow.fit(graph, "regulon", budget=1000, seed=1) for graph in (regulatory, padded)]
    assert fits[0].parameters.format("tsv") == fits[1].parameters.format("tsv")
    assert (fits[1].summary["observed"], fits[1].summary["nodes"]) == ("largest", 300)
    assert "300 of 900 nodes" in fits[1].verdict


@pytest.mark.parametrize("observe", ["largest", "linked", "whole"])
def test_grown_networks_are_cut_as_the_real_one_is(observe):
    graph = netgrow.grow("duplication", 1500, seed=1)
    names = "nodes", "components", "edges"
    table = netgrow.compare(graph, "duplication", observe=observe, statistics=names, seed=2)
    nodes, components, edges = table.statistics.rows()
    sizes = {
        "largest": graph.largest_component().node_count,
        "linked": np.count_nonzero(graph.degrees()),
        "whole": 1500,
    }
    assert nodes["observed"] == sizes[observe] == pytest.approx(nodes["median"], rel=0.03)
    assert (components["high"] == 1) == (observe == "largest")
    assert edges["verdict"] == "fits"


def test_a_network_in_many_small_parts_keeps_them_all():
    pairs = [(v, v + 1) for v in range(200) if v % 5 != 4]
    fit = netgrow.fit(netgrow.Graph(pairs, directed=False, nodes=250), budget=1000, seed=1)
    assert (fit.summary["observed"], fit.summary["nodes"]) == ("linked", 200)
    assert fit.verdict.startswith("No model fits")


def test_the_verdict_says_whether_the_direction_was_assumed(regulatory):
    bare = netgrow.read(regulatory.to_pandas().to_csv(header=False, index=False).encode())
    for graph, basis in (regulatory, "stated"), (bare.largest_component(), "assumed"):
        fit = netgrow.fit(graph, "kernel", budget=1000, seed=1)
        assert fit.summary["direction_basis"] == basis
        assert f"was {basis}" in fit.verdict


def test_what_the_statistics_cannot_tell_is_called_so(regulatory):
    fit = netgrow.fit(regulatory, "regulon", statistics="edges,tfs", budget=3000, seed=1)
    assert fit.parameters.row(parameter="tf_share")["determined"]
    assert not fit.parameters.row(parameter="coregulation")["determined"]
    assert "coregulation" in fit.verdict.partition("does not determine")[2]


def test_signs_are_fitted_where_there_are_some_and_the_checks_never(regulatory):
    signed = netgrow.grow("regulon", 300, activation=0.9, seed=1)
    for graph in regulatory, signed:
        table = netgrow.fit(graph, "regulon", budget=1000, seed=1).statistics
        roles = dict(zip(table["statistic"], table["role"]))
        assert {roles[name] for name in ("modularity", "mean_distance", "max_core")} == {"held out"}
        assert roles.get("pure_tf_share") == ("fitted" if graph is signed else None)


def test_ctrl_c_can_keep_the_best_so_far(regulatory):
    sent = []

    def interrupt(stage, done, total):
        if done > 2000 and not sent:
            sent.append(os.kill(os.getpid(), signal.SIGINT))

    previous = signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        with netgrow.Context(progress=interrupt):
            fit = netgrow.fit(regulatory, keep_unfinished=True, seed=1)
    finally:
        signal.signal(signal.SIGINT, previous)
    assert not fit.summary["finished"]
    assert "Unfinished" in fit.model.to_text()


def test_look_alikes_come_again_from_their_model_and_keep_their_operons(tmp_path):
    real = netgrow.grow("regulon", 120, tf_share=0.2, seed=1)
    first = netgrow.mimic(real, count=2, budget=1000, seed=1)
    first.write(tmp_path / "out")
    again = netgrow.mimic(tmp_path / "out/fit.model", seed=1)
    written = netgrow.read(tmp_path / "out/network_1.tsv")
    assert again.networks[0].edge_count == written.edge_count
    assert again.realism["network_1"] == pytest.approx(first.realism["network_1"])
    assert first.realism.row(statistic="edges")["real"] == real.edge_count
    copy = pickle.loads(pickle.dumps(first.networks[1]))
    assert copy.nodes().rows() == first.networks[1].nodes().rows()
    assert {"module", "operon"} <= set(copy.nodes())
    with pytest.raises(netgrow.ArgumentError, match="cannot hold"):
        netgrow.mimic(first.model, tfs=120)


def test_a_set_of_networks_is_judged_as_the_model_that_grew_them(regulatory):
    networks = (netgrow.grow("kernel", 300, seed=4, replicate=i) for i in range(30))
    ready = netgrow.compare(regulatory, networks)
    grown = netgrow.compare(regulatory, "kernel", replicates=30, seed=4)
    assert ready.statistics.format("tsv") == grown.statistics.format("tsv")
    assert ready.verdict.startswith("The set does not fit")
    assert ready.verdict.endswith("In the 30 given networks, that part has 300 nodes.")


def test_a_set_is_cut_and_viewed_like_the_real_network(regulatory):
    path = netgrow.Graph([(0, 1), (1, 2), (4, 5)], directed=False, nodes=9)
    mutual = netgrow.Graph([(0, 1), (1, 0), (1, 2), (2, 3)])
    result = netgrow.compare(regulatory, [path, mutual], statistics="nodes, edges")
    assert result.statistics["median"].tolist() == [3.5, 2.5]
    assert "without directions. In the 2 given networks, that part has 3 to 4" in result.verdict
    for networks, keywords, words in [
        ([path], {}, "a set needs 2 to"),
        ([path, netgrow.Graph(nodes=3)], {}, "network 2 of 2: it has no edge"),
        ([path, path], {"replicates": 9}, "replicates has no effect against a set"),
        ([path, path], {"xi": 9}, "the parameter xi has no effect"),
    ]:
        with pytest.raises(ValueError, match=words):
            netgrow.compare(regulatory, networks, **keywords)


def test_two_networks_are_told_that_directions_were_dropped(regulatory):
    result = netgrow.compare(regulatory, regulatory.undirected(), nulls=2, statistics="edges")
    assert "both are taken without directions" in repr(result)


def test_chosen_models_keep_their_own_fixed_values():
    real = netgrow.grow("duplication", 60, seed=1)
    models = [netgrow.Model("duplication", rule=rule, p=0.25) for rule in ("chung", "vazquez")]
    settings = {"budget": 1000, "statistics": "edges", "complete": True, "seed": 1}
    fit = netgrow.fit(real, [*models, "mm-fitness"], fixed={"duplication": "rule,p"}, **settings)
    fitted = {(row["model"], row["parameter"]) for row in fit.parameters.rows()}
    assert fitted == {("duplication (2)", "q"), *(("mm-fitness", p) for p in ("a", "m", "xi"))}
    assert fit.models["duplication"].parameters["rule"] == "chung"
    for chosen, fixed, words in [
        (models, "xi", "none of the models has a parameter 'xi'"),
        (models, {"kernel": "f"}, "not among the given models"),
        ([], (), "a fit takes 1 to"),
        (5 * models, (), "10 models need a budget of at least 1250"),
    ]:
        with pytest.raises(netgrow.ArgumentError, match=words):
            netgrow.fit(real, chosen, fixed=fixed, **settings)


def test_a_fitted_model_grows_networks_as_they_were_seen_or_whole():
    whole = netgrow.grow("mm-fitness", 150, seed=1)
    seen = netgrow.damage(whole, edge_coverage=0.7, seed=1)
    assert seen.edge_count == pytest.approx(0.7 * whole.edge_count, rel=0.1)
    assert "does not fit" in netgrow.compare(seen, "mm-fitness", complete=True, seed=1).verdict
    known = {"edge_coverage": 0.7, "false_edges": 0, "seed": 1}
    assert "fits all" in netgrow.compare(seen, "mm-fitness", **known).verdict
    fit = netgrow.fit(seen, "mm-fitness", fixed="a,m", false_edges=0, budget=1000, seed=1)
    model = pickle.loads(pickle.dumps(fit.model))
    assert model.parameters["edge_coverage"] == pytest.approx(0.7, abs=0.06)
    assert (model.parameters["seen_part"], model.parameters["false_sources"]) == ("largest", None)
    assert model.grow(150, seed=1).edge_count == pytest.approx(seen.edge_count, rel=0.1)
    assert model.whole().grow(150, seed=1).edge_count == pytest.approx(whole.edge_count, rel=0.1)
    assert list(model.whole().parameters) == ["a", "m", "xi"]
    with pytest.raises(netgrow.ArgumentError, match="edge_coverage has no effect with complete=T"):
        netgrow.fit(seen, complete=True, edge_coverage=0.5)
