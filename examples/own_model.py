#!/usr/bin/python3
"""Adds a model and a statistic that netgrow lacks, and ranks the model beside two of netgrow's.

    python3 own_model.py proteins.tsv

Without a file, a network of the model itself stands in for a real one.
"""

import sys
from typing import Any

import numpy as np
from numpy.typing import NDArray

import netgrow


def geometric(nodes: int, rng: np.random.Generator, reach: float, kept: float) -> NDArray[np.intp]:
    """Nodes lie at random in a square, where each has about `reach` others near it. A share `kept`
    of the near pairs are linked."""
    x, y = rng.random((2, nodes, 1))
    near = (x - x.T) ** 2 + (y - y.T) ** 2 < reach / (np.pi * nodes)
    pairs = np.argwhere(np.triu(near, 1))
    return pairs[rng.random(len(pairs)) < kept]


def degree_spread(graph: netgrow.Graph) -> float:
    degrees = np.diff(graph.adjacency()[0])
    return float(degrees.std() / degrees.mean())


model = netgrow.Model.custom("geometric", geometric, {"reach": (6, 30), "kept": (0.5, 1)})
real = netgrow.read(sys.argv[1]).undirected() if sys.argv[1:] else model.grow(150, seed=1)
statistics = ("edges", "max_degree", "transitivity", "assortativity", degree_spread)
options: dict[str, Any] = {"statistics": statistics, "complete": not sys.argv[1:], "seed": 1}
result = netgrow.fit(real, [model, "mm-fitness", "duplication"], **options)
print(result, result.parameters, sep="\n")
