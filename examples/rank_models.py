"""Fits every model to real networks, and prints the tables of docs/fitting.md.

Usage: rank_models.py NAME=FILE...
"""

import sys
from collections.abc import Iterable

import netgrow

RATIOS = {
    True: ["edges", "tfs", "downlinks", "uplinks", "ffls", "bifans"],
    False: ["edges", "max_degree", "leaf_share", "cycles4", "transitivity"],
}
IN_BOTH = ["mean_clustering", "assortativity"]
DISTANCES = {True: ["ks_in_degree", "ks_out_degree"], False: ["ks_total_degree"]}
SEED = 1


def row(cells: Iterable[str]) -> str:
    return f"| {' | '.join(cells)} |"


def heading(*titles: str) -> list[str]:
    return [row(titles), "|---" * len(titles) + "|"]


def cells(fit: netgrow.Fit, name: str, directed: bool) -> list[str]:
    """A ratio is the median of the fit's fresh networks over the real value."""
    ranked, values = fit.ranking.row(model=name), fit.models[name].parameters
    rows = {found["statistic"]: found for found in fit.statistics.rows() if found["model"] == name}
    return [
        name,
        "yes" if ranked["fits"] else "no",
        f"{ranked['score']:.0f}",
        f"{values['edge_coverage']:.0%}",
        f"{values['false_edges']:.0%}",
        *(f"{rows[s]['median'] / rows[s]['observed']:.2f}" for s in RATIOS[directed] + IN_BOTH),
        *(f"{rows[s]['median']:.3f}" for s in DISTANCES[directed]),
    ]


def main(arguments: list[str]) -> None:
    tables: dict[bool, list[str]] = {}
    for name, _, path in (argument.partition("=") for argument in arguments):
        real = netgrow.read(path).largest_component()
        fit = netgrow.fit(real, seed=SEED)
        print(name, fit, *fit.models.values(), sep="\n", file=sys.stderr)
        titles = RATIOS[real.directed] + IN_BOTH + DISTANCES[real.directed]
        lines = tables.setdefault(
            real.directed, heading("Network", "Model", "Fits", "score", "Seen", "False", *titles)
        )
        lines += [row([name, *cells(fit, model, real.directed)]) for model in fit.models]
    print(*("\n".join(lines) for lines in tables.values()), sep="\n\n")


if __name__ == "__main__":
    main(sys.argv[1:])
