"""What must not be lost, invented or misread on the way through Python."""

import numpy as np
import pytest

import netgrow


def depth(graph):
    steps = [0] * graph.vcount()
    for node in graph.topological_sorting():
        for target in graph.successors(node):
            steps[target] = max(steps[target], steps[node] + 1)
    return max(steps)


def hold_against_eades(graph):
    """Each edge that goes back joins two cascades, so the peer gets its needless cuts back too."""
    peer = graph.to_igraph().simplify()
    arcs = [peer.es[arc].tuple for arc in peer.feedback_arc_set(method="eades")]
    peer.delete_edges(arcs)
    for source, target in arcs.copy():
        if source not in peer.subcomponent(target, "out"):
            peer.add_edge(source, target)
            arcs.remove((source, target))
    acyclic = graph.acyclic()
    assert acyclic.to_igraph().is_dag()
    assert 0 < acyclic.cut["cut_edges"] <= len(arcs)
    assert depth(acyclic.to_igraph()) <= 1.25 * depth(peer) + 6


@pytest.mark.parametrize("seed", range(3))
def test_no_more_is_cut_than_by_eades_lin_and_smyth(seed):
    hold_against_eades(netgrow.grow("regulon", 3000, tf_share=0.3, seed=seed))


def test_the_human_network_keeps_shallow_cascades(reference):
    hold_against_eades(netgrow.read(reference / "trrust_rawdata.human.tsv"))


def test_relabelling_keeps_all_but_names_and_order(rich):
    graph, names = rich.relabelled(seed=1)
    assert graph.names.tolist() == [f"n{i}" for i in range(6)]
    back = graph.to_pandas().replace(dict(zip(names["name"], names["original"])))
    assert sorted(back.values.tolist()) == sorted(rich.to_pandas().values.tolist())


def test_writing_warns_of_what_is_left_out(rich, tmp_path):
    with pytest.warns(netgrow.WriteWarning, match="the weights"):
        rich.write(tmp_path / "a.sif")
    with pytest.warns(netgrow.WriteWarning, match="gives away the edges"):
        netgrow.grow("regulon", 50, seed=1).to_bytes(format="gnw")


def test_a_table_is_saved_as_its_name_says(rich, tmp_path):
    table = rich.nodes()
    table.save(tmp_path / "a.csv")
    assert (tmp_path / "a.csv").read_bytes().decode() == table.format("csv")
    with pytest.raises(netgrow.ArgumentError, match="xlsx"):
        table.save(tmp_path / "a.xlsx")


def test_an_option_without_effect_is_an_error(rich):
    with pytest.raises(netgrow.ArgumentError, match="no effect"):
        netgrow.read(rich.to_bytes(format="gml"), separator="comma")
    with pytest.raises(netgrow.ArgumentError, match="no effect"):
        rich.shuffled(nulls=10)
    with pytest.raises(netgrow.ArgumentError, match="no effect"):
        rich.motifs(swaps=10)


def test_masked_values_are_left_out_or_refused():
    values = [1, 1, 1, 2, 2, 3, 5, 8]
    masked = np.ma.masked_equal([*values, 9999], 9999)
    assert netgrow.powerlaw(masked)["alpha"] == netgrow.powerlaw(values)["alpha"]
    weights = np.ma.masked_equal([2, 9999], 9999)
    assert np.isnan(netgrow.Graph([(0, 1), (1, 2)], weights=weights).edges()["weight"][1])
    with pytest.raises(netgrow.ArgumentError, match="masked"):
        netgrow.Graph(np.ma.masked_equal([(0, 1), (1, 9999)], 9999))


def test_no_winner_is_named_between_laws_that_nearly_agree():
    fit = netgrow.powerlaw([1] * 33 + [2] * 12 + [4])
    assert fit["exponential_p"] == pytest.approx(0.38, abs=0.01)
    assert "worse" not in fit["verdict"]
    assert np.isnan(netgrow.powerlaw([1, 1, 2, 3, 50], xmin=1)["exponential_p"])


def test_a_printed_table_holds_no_control_character():
    assert "\x1b" not in repr(netgrow.Graph([("a\x1b[2J", "b")]).nodes())


def test_growth_reports_its_end():
    reports = []
    with netgrow.Context(progress=lambda *report: reports.append(report)):
        netgrow.grow("kernel", 200_000, seed=1)
    assert reports[-1] == ("growing", 200_000, 200_000)
