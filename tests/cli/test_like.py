"""simulate --like, and the difficulty of the default data on real networks."""

import numpy as np
import pytest


def test_a_fit_is_shown_saved_and_used_again(netgrow, network):
    netgrow(f"simulate {network} --samples 30 --no-relabel --seed 1 -o real")
    shown = netgrow(f"simulate {network} --like real/expression.tsv --seed 2 -o alike")
    assert "30 samples, as logarithms" in " ".join(shown.split()) and "sibling_r" in shown
    again = netgrow.json(
        f"simulate {network} --like alike/expression.fit --no-refit --seed 2 -o again"
    )
    first, second = (netgrow.folder / name / "expression.tsv" for name in ("alike", "again"))
    assert first.read_bytes() == second.read_bytes()
    assert again["diagnostics"][0]["figure"] == "auroc" and "saved fit" in again["notes"]


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        ("--like real/expression.tsv -o real", "expression.tsv"),
        ("--like nothing.tsv -o out", "nothing.tsv"),
        ("--like . -o out", "name the file itself"),
        ("--like real --experiment cells -o out", "real/expression.tsv: cells are fitted to raw"),
        ("--like-scale log -o out", "no effect without --like"),
    ],
)
def test_a_refusal_touches_nothing(netgrow, network, flags, words):
    netgrow(f"simulate {network} --samples 6 --no-relabel --seed 1 -o real")
    before = (netgrow.folder / "real/expression.tsv").read_bytes()
    done = netgrow.run(f"simulate {network} {flags}")
    assert done.returncode != 0 and words in done.stderr
    assert (netgrow.folder / "real/expression.tsv").read_bytes() == before
    assert netgrow.files() == [network, "real"]


@pytest.mark.parametrize(
    "flags", ["--layout tsv", "--layout beeline --no-relabel", "--experiment cells --layout 10x"]
)
def test_a_folder_is_refused_before_the_fit(netgrow, network, flags):
    line = f"simulate {network} {flags} --samples 20 --seed 1"
    netgrow(f"{line} -o out")

    def refusal(output):
        return netgrow.run(f"{line} --like unread.tsv -o {output}").stderr

    assert "unread.tsv" in refusal("out") and "unread.tsv" not in refusal(network)
    for path in (netgrow.folder / "out").glob("*.*sv*"):
        before = path.read_bytes()
        path.write_text("mine")
        assert f"{path.name} has changed" in refusal("out")
        path.write_bytes(before)
    netgrow(f"simulate {network} --experiment knockouts --layout effects --seed 1 -o other")
    assert "is from another run" in refusal("other")


@pytest.mark.parametrize("name", ["gnw_ecoli_regulondb_6_7.tsv", "gnw_yeast_balaji2006.tsv"])
def test_by_default_correlation_does_as_poorly_as_on_real_data(netgrow, reference, name):
    runs = [
        netgrow.json(f"simulate {reference}/{name} --seed {seed} -o out{seed}")
        for seed in (1, 2, 3)
    ]
    assert 0.58 < np.median([run["diagnostics"][0]["simulated"] for run in runs]) < 0.78
