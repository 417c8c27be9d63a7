"""`simulate` beside other simulators, on the same kinetics."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

import numpy as np
from harness import Bench, MissingDataError, Settings, options, run
from rows import Row

HERE = Path(__file__).parent

# 20,000 genes and 130,000 edges, of which a twelfth lie on cycles.
GENOME = (
    "hierarchy gene_inputs=7.2 tf_inputs=7.2 roots=0.1 feedback=0.5 autoregulation=0.3 "
    "activation=0.6 --nodes 20000"
)


def kinetics(bench: Bench, name: str, network: str, flags: str = "") -> Settings:
    """With the step and the steps of its cells."""
    bench.command(*f"grow {network} --seed 1 -o {name}.tsv".split())
    one_cell = "--experiment cells --samples 1 --difficulty 0 --seed 1"
    summary = bench.command(*f"simulate {name}.tsv {one_cell} {flags} -o {name}".split())
    return {"kinetics": bench.scratch / name, "step": summary["step"], "steps": summary["steps"]}


def tool(bench: Bench, name: str) -> Settings:
    if bench.tools is None or not (bench.tools / name).is_dir():
        raise MissingDataError(f"needs --tools with a folder that has a checkout of {name}")
    return {"tool": bench.tools.resolve() / name}


def sides(bench: Bench, peer: str, *settings: Settings, most: int):
    """The runs of both sides, and their answers."""
    environment = [
        f"PYTHONPATH={HERE.parents[1] / 'python'}",
        f"NETGROW_LIBRARY={bench.build / 'lib/libnetgrow.so'}",
        "OPENBLAS_NUM_THREADS=1",
    ]
    script = ["env", *environment, bench.python(), "-B", HERE / "simulator_sides.py"]
    files = {side: bench.scratch / f"{side}.npy" for side in ("netgrow_side", peer)}
    turns = (
        partial(run, [*script, side], *settings, {"save": file}) for side, file in files.items()
    )
    return bench.take_turns(*turns, most=most), [np.load(file) for file in files.values()]


def typical_ratios(ours, theirs):
    """Of the means and of the variances."""
    seen = theirs[1] > 0
    return np.median(ours[:, seen] / theirs[:, seen], axis=1)


def sergio(bench: Bench) -> Iterator[Row]:
    found = tool(bench, "SERGIO")
    network = "regulon activation=0.7 acyclic=yes --nodes 1200"
    saved = kinetics(bench, "sergio", network, "--kinetics sergio")
    bench.command("export", "sergio", "--for=sergio", "--seed=1", "-o", "exported")
    work = options(experiment="cells", samples=2700, noise="none", layout="tsv")
    other = {"exported": bench.scratch / "exported", "cells": 2700}
    runs, answers = sides(bench, "sergio", found, saved, work, other, most=1)
    agree = np.allclose(typical_ratios(*answers), 1, atol=0.05)
    yield Row("2,700 cells of 1,200 genes", "SERGIO", *runs, agree)


def aguirre(bench: Bench) -> Iterator[Row]:
    found, few = tool(bench, "grn-paper"), 3
    network = "hierarchy tf_share=0.3 gene_inputs=4 tf_inputs=4 feedback=0.5 --nodes 2000"
    saved = kinetics(bench, "aguirre", network, "--kinetics aguirre --no-guard")
    work = options(experiment="knockouts", genes="all", layout="effects", min_effect=0)
    runs, (ours, theirs) = sides(bench, "aguirre", found, saved, work, {"few": few}, most=1)
    # Their knockout keeps its own level, and their noise drowns the genes that are all but off.
    levels = np.genfromtxt(bench.scratch / "aguirre/genes.tsv", names=True)["wild_type"][:, None]
    clear = np.minimum(levels, levels * 2**ours) > 0.01
    agree = np.abs(ours - theirs)[clear].max() < 0.02 < np.abs(theirs[clear]).max()
    peer = f"Aguirre's code, timed on {few}"
    yield Row("All knockouts of 2,000 genes", peer, *runs, agree, scale=2000 / few)


def knockouts(bench: Bench) -> Iterator[Row]:
    saved, few = kinetics(bench, "genome", GENOME), 128
    work = options(experiment="knockouts", noise="none")
    for rows, genes in ("all", "all genes"), ("regulators", "only the TFs"):
        runs, answers = sides(
            bench, "scipy_knockouts", saved, work, {"few": few, "rows": rows}, most=3
        )
        title = "Knockouts of the 2,000 TFs of 20,000 genes and 130,000 edges"
        peer = f"SciPy, iterating {genes}, timed on {few}"
        yield Row(title, peer, *runs, np.allclose(*answers, atol=1e-7), scale=2000 / few)


def cells(bench: Bench) -> Iterator[Row]:
    saved, few = kinetics(bench, "genome", GENOME), 640
    work = options(experiment="cells", samples=10_000)
    runs, answers = sides(bench, "numpy_cells", saved, work, {"cells": few}, most=2)
    agree = np.allclose(typical_ratios(*answers), 1, atol=0.08)
    peer = f"NumPy with the same steps, timed on {few}"
    yield Row("10,000 cells of that network, with counts", peer, *runs, agree, scale=10_000 / few)
