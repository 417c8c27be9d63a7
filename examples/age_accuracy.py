#!/usr/bin/env python3
"""Ranks the nodes of networks whose births are known, and prints the tables of docs/ages.md."""

import argparse
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy.stats import rankdata, spearmanr

import netgrow

MODELS: list[tuple[str, dict[str, Any]]] = [
    ("mm-fitness", {"a": 5, "m": 2, "xi": 7}),
    ("mm-fitness", {"edge_coverage": 0.7, "false_edges": 0.1, "seen_part": "largest"}),
    ("mm-fitness", {"a": 3, "m": 1, "xi": 20}),
    ("mm-fitness", {"a": 3, "m": 2, "xi": 1}),
    ("downlink", {}),
    ("kernel", {}),
    ("duplication", {}),
    ("duplication", {"rule": "chung", "p": 0.6}),
    ("regulon", {}),
    ("complexes", {}),
]


def onion_layers(graph: netgrow.Graph) -> NDArray[Any]:
    """Plainly, and apart from the library's own."""
    starts, neighbors = graph.undirected().adjacency()
    owners = np.repeat(np.arange(graph.node_count), np.diff(starts))
    layers, core = np.zeros(graph.node_count, int), 0
    while (left := layers == 0).any():
        degrees = np.bincount(owners[left[neighbors]], minlength=graph.node_count)
        core = max(core, degrees[left].min())
        layers[left & (degrees <= core)] = layers.max() + 1
    return layers


def judge(graph: netgrow.Graph, births: NDArray[Any], ages: netgrow.Ages) -> list[float]:
    """The correlations of the ranks, of degree and of layers; the stated one; and the coverage.
    A birth of -1 is not known."""
    rows, degrees = ages.rows, np.diff(graph.undirected().adjacency()[0])
    ranks, known = rows["rank"][np.argsort(rows["node"])], births >= 0
    truth = rankdata(births)[rows["node"]]
    return [
        *(spearmanr(by[known], births[known])[0] for by in (ranks, -degrees, -onion_layers(graph))),
        ages.expected_correlation,
        float(np.mean((rows["low"] <= truth) & (truth <= rows["high"]))),
    ]


def show(*cells: object) -> None:
    print(f"| {' | '.join(f'{c:.2f}' if isinstance(c, float) else str(c) for c in cells)} |")


def start_table(*titles: str) -> None:
    show(*titles)
    print("|---" * len(titles) + "|")


def study_models(nodes: int, networks: int, fitted: bool) -> None:
    start_table("Model", "Ranks", "Degree", "Onion", "Stated", "Stated within 0.1", "Cover")
    for name, values in MODELS:
        model, trials = netgrow.Model(name, **values), []
        for seed in range(networks):
            graph = model.grow(nodes, seed=seed).relabelled(seed=seed)[0]
            assert graph.births is not None
            ages = netgrow.ages(graph, None if fitted else model, seed=seed)
            trials.append(judge(graph, graph.births, ages))
        *correlations, covered = np.mean(trials, axis=0)
        near = sum(abs(trial[0] - trial[3]) <= 0.1 for trial in trials)
        title = " ".join([name, *(f"{key}={value}" for key, value in values.items())])
        show(f"`{title}`", *correlations, f"{near} of {networks}", f"{covered:.0%}")


def study_proteins(files: Iterable[Path], budget: int | None) -> None:
    start_table("Organism", "Proteins", "Ranks", "Degree", "Onion", "Stated", "Model", "Fits")
    for file in files:
        organism = file.stem.removeprefix("age-")
        numbers, periods = np.loadtxt(file, int, unpack=True)
        shuffled = np.random.default_rng(1).permutation(len(numbers))
        edges = shuffled[np.loadtxt(file.with_name(f"G-{organism}.txt"), int)]
        whole = netgrow.Graph(edges, directed=False, nodes=len(numbers))
        graph = whole.largest_component()
        period_of = {f"n{v}": period for v, period in zip(shuffled[numbers], periods)}
        ages = netgrow.ages(graph, budget=budget, seed=1)
        births = np.array([period_of[name] for name in graph.names])
        model, fits = ages.summary["model"], "yes" if ages.summary["model_fits"] else "no"
        show(organism, graph.node_count, *judge(graph, births, ages)[:4], f"`{model}`", fits)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--nodes", type=int, default=500)
    parser.add_argument("--networks", type=int, default=20, help="of each model")
    parser.add_argument("--fitted", action="store_true", help="do not tell the true model")
    parser.add_argument(
        "--proteins", type=Path, nargs="+", help="age-NAME.txt files, each beside its G-NAME.txt"
    )
    parser.add_argument("--budget", type=int, help="of the fit to each protein network")
    arguments = parser.parse_args()
    if arguments.proteins:
        study_proteins(arguments.proteins, arguments.budget)
    else:
        study_models(arguments.nodes, arguments.networks, arguments.fitted)


if __name__ == "__main__":
    main()
