"""Fits every model to real regulatory networks, and prints a table of docs/fitting.md.

Usage: rank_models.py NAME=FILE...
"""

import sys
from collections.abc import Iterable

import netgrow

RATIOS = ["edges", "tfs", "downlinks", "uplinks", "ffls", "bifans"]
RATIOS += ["mean_clustering", "assortativity"]
DISTANCES = ["ks_in_degree", "ks_out_degree"]
FIT_SEED, FRESH_SEED, REPLICATES = 1, 2, 100


def row(cells: Iterable[str]) -> str:
    return f"| {' | '.join(cells)} |"


def heading(*titles: str) -> list[str]:
    return [row(titles), "|---" * len(titles) + "|"]


def against(real: netgrow.Graph, model: netgrow.Model) -> list[str]:
    """The median of fresh networks over the real value; a dash where the model has none."""
    comparison = netgrow.compare(real, model, replicates=REPLICATES, seed=FRESH_SEED)
    rows = {found["statistic"]: found for found in comparison.statistics.rows()}
    cells = {name: f"{rows[name]['median']:.3f}" for name in DISTANCES if name in rows}
    for name in rows.keys() & RATIOS:
        cells[name] = f"{rows[name]['median'] / rows[name]['observed']:.2f}"
    return [cells.get(name, "-") for name in RATIOS + DISTANCES]


def main(arguments: list[str]) -> None:
    fits = heading("Network", "Model", "score", *RATIOS, *DISTANCES)
    for name, _, path in (argument.partition("=") for argument in arguments):
        real = netgrow.read(path).largest_component()
        fit = netgrow.fit(real, seed=FIT_SEED)
        print(name, fit, fit.model, sep="\n", file=sys.stderr)
        for model, score in zip(fit.models.values(), fit.ranking["score"]):
            fits.append(row([name, model.name, f"{score:.0f}", *against(real, model)]))
        merging = netgrow.fit(real, "mm-fitness", seed=FIT_SEED).model
        fits.append(row([name, merging.name, "-", *against(real, merging)]))
    print(*fits, sep="\n")


if __name__ == "__main__":
    main(sys.argv[1:])
