import runpy

import numpy as np
import pytest

import netgrow


@pytest.fixture(scope="module")
def real():
    return netgrow.grow("regulon", 80, tf_share=0.2, activation=0.6, feedforward=0.3, seed=1)


def test_a_result_has_the_networks_and_their_tables(real, tmp_path):
    options = {"free": ["modularity"], "count": 2, "swaps": 0.5, "seed": 1}
    result = netgrow.rewire(real, {"ffls": 70}, folder=tmp_path, **options)
    assert [network.stats()["ffls"] for network in result.networks] == pytest.approx(
        [70, 70], abs=1
    )
    assert list(result.replicates["ffls"]) == pytest.approx([70, 70], abs=1)
    assert result.statistics.row(statistic="modularity")["role"] == "free"
    assert result.statistics.row(statistic="bifans")["role"] == "held"
    assert (tmp_path / "network_2.tsv").read_bytes() == result.networks[1].to_bytes()
    assert "ffls went from" in repr(result)
    assert netgrow.rewire(real, "ffls = 70", **options).summary == result.summary


def test_a_function_is_set_and_another_is_held(real):
    def near_edges(graph):
        edges = graph.edges()
        return int((abs(edges["source"] - edges["target"]) < 20).sum())

    def even_edges(graph):
        edges = graph.edges()
        return int(((edges["source"] + edges["target"]) % 2 == 0).sum())

    result = netgrow.rewire(real, {near_edges: "0.8x"}, hold=even_edges, swaps=0.2, seed=1)
    (made,) = result.networks
    assert near_edges(made) == pytest.approx(0.8 * near_edges(real), abs=1.5)
    assert even_edges(made) == pytest.approx(even_edges(real), rel=0.05)
    assert result.statistics.row(statistic="even_edges")["role"] == "held"


def test_weights_stay_with_their_regulators(real):
    edges = real.edges()
    pairs = np.column_stack([edges["source"], edges["target"]])
    weighted = netgrow.Graph(pairs, weights=edges["source"] + 0.5)
    made = netgrow.rewire(weighted, "ffls=0", hold=[], seed=1).networks[0].edges()
    assert list(made["weight"]) == list(made["source"] + 0.5)


def test_an_obstacle_is_named_as_a_keyword(real):
    with pytest.raises(netgrow.DataError, match=r"the range reached is .* try free='transitivity'"):
        netgrow.rewire(real, {"ffls": "0.5x"}, hold="transitivity", seed=1)


def test_the_study_pairs_its_networks_and_draws_its_figure(root, real, tmp_path, capsys):
    program = runpy.run_path(root / "examples/loops_study.py")
    program["study"].__globals__.update(FACTORS=(0.8, 1), INCOHERENT=0.4, COHERENT=0.7)
    fewer, control, signs, _ = contrasts = program["study"](real, 2, 1)
    assert control.effect("knockout_effects") == (0, 0) != fewer.effect("knockout_effects")
    assert signs.effect("attack_robustness") == (0, 0) != signs.effect("expression_noise")
    # Differences of 10% and 30% have a standard error of 10%, and t is 12.7 for two.
    known = program["Contrast"]("", {"x": np.array([11, 13])}, {"x": np.array([10, 10])})
    assert known.effect("x") == pytest.approx((20, 127.06), abs=0.01)
    program["print_table"]("small", contrasts)
    assert "| 0.8 times the loops" in capsys.readouterr().out
    program["draw"]({"small": contrasts}, tmp_path / "loops.png")
    assert (tmp_path / "loops.png").read_bytes().startswith(b"\x89PNG")


def test_a_look_alike_takes_the_same_settings(real):
    plain = netgrow.mimic(real, seed=1)
    made = netgrow.mimic(plain.model, set={"activation_share": 0.3}, hold=["ffls"], seed=1)
    assert made.networks[0].stats("activation_share")["activation_share"] == pytest.approx(
        0.3, 0.02
    )
    assert made.files["statistics.tsv"].row(statistic="ffls")["role"] == "held"
    with pytest.raises(netgrow.ArgumentError, match="hold has no effect without set"):
        netgrow.mimic(plain.model, hold="ffls")
