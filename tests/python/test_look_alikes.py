import pytest

import netgrow


def test_the_summary_tells_an_edited_model_from_a_constraint(tmp_path):
    real = netgrow.grow("regulon", 40, tf_share=0.25, activation=0.6, autoregulation=0.5, seed=1)
    first = netgrow.mimic(real, budget=100, seed=1, folder=tmp_path)
    assert first.realism.row(statistic="activation_share")["verdict"] == "matches"
    assert first.realism.row(statistic="degree_entropy")["role"] == "derived"
    assert first.summary["held_out_judged"] == 5

    whole = (tmp_path / "fit.model").read_text()
    share = f"activation = {first.summary['activation']}"
    (tmp_path / "edited.model").write_text(whole.replace(share, "activation = 0.1"))
    edited = netgrow.mimic(tmp_path / "edited.model", acyclic=True, seed=1)
    assert edited.realism.row(statistic="activation_share")["verdict"] == "misses"
    assert edited.realism.row(statistic="self_loops")["verdict"] == "constrained"
    assert edited.summary["constrained"] == list(edited.realism["verdict"]).count("constrained")

    (tmp_path / "cut.model").write_text(whole[:-200])
    with pytest.raises(netgrow.FormatError, match="cut short"):
        netgrow.mimic(tmp_path / "cut.model")
