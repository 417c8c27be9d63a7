"""Where the nodes of a picture go. The layouts are igraph's; here they are fitted to a page."""

from __future__ import annotations

import random
import threading
from typing import Any

import numpy as np

from ..table import Column

ADVICE = (
    "pictures of a network need igraph: pip install igraph, conda install -c conda-forge "
    "python-igraph, or apt install python3-igraph"
)

_EXACT_NODES = 150  # above which only near nodes repel each other
_SPOTS = 150  # for a box, along the longer side of a page

_seeding = threading.Lock()


def igraph() -> Any:
    try:
        import igraph
    except ImportError:
        raise ImportError(ADVICE) from None
    return igraph


def by_forces(count: int, pairs: Column, weights: Column | None = None) -> Column:
    """Fruchterman and Reingold's layout about the origin, a row for each node. It is the same each
    time. igraph draws from Python's shared generator, which is left as it was found."""
    graph, is_small = igraph().Graph(n=count, edges=pairs.tolist()), count <= _EXACT_NODES
    with _seeding:
        state = random.getstate()
        random.seed(0)
        try:
            layout = graph.layout_fruchterman_reingold(
                weights=None if weights is None else weights.tolist(),
                niter=200 if is_small else 40,
                grid=not is_small,
            )
        finally:
            random.setstate(state)
    places: Column = np.array(layout.coords).reshape(count, 2)
    places -= places.mean(axis=0)
    return places


def across_layers(layers: Column, pairs: Column) -> Column:
    """Sugiyama's place of each node within its layer, which gives few crossings."""
    pairs = pairs[layers[pairs[:, 0]] < layers[pairs[:, 1]]]
    graph = igraph().Graph(n=len(layers), edges=pairs.tolist(), directed=True)
    return np.array(graph.layout_sugiyama(layers=layers.tolist()).coords)[: len(layers), 0]


def ranks(values: Column, weights: Column | None = None) -> Column:
    """Spread between 0 and 1, where each takes room by its weight."""
    order, spread = np.argsort(values, kind="stable"), np.empty(len(values))
    room = np.ones(len(values)) if weights is None else weights[order]
    spread[order] = (room.cumsum() - room / 2) / room.sum()
    return spread


def stretched(places: Column) -> Column:
    """Turned so that it is longest from top to bottom, and scaled to lie between 0 and 1."""
    turned = places @ np.linalg.eigh(places.T @ places)[1]
    spans = np.ptp(turned, axis=0)
    spans = np.maximum(spans, spans.max() / 3)
    shares: Column = 0.5 + (turned - (turned.max(axis=0) + turned.min(axis=0)) / 2) / spans
    return shares


def packed(wanted: Column, halves: Column, room: Column) -> Column | None:
    """The centres of boxes of these half sizes. The largest goes first, each to the free spot that
    is nearest to its place in `wanted`, which lies between 0 and 1. None if one finds no spot."""
    xs, ys = (np.arange(0, length, room.max() / _SPOTS) for length in room)
    places, order = np.zeros_like(halves), np.argsort(-halves.prod(axis=1), kind="stable")
    for done, box in enumerate(order):
        half = halves[box]
        aim = half + wanted[box] * (room - 2 * half)
        x, y = (at[(at >= h) & (at <= r - h)] for at, h, r in zip((xs, ys), half, room))
        distance = np.add.outer((x - aim[0]) ** 2, (y - aim[1]) ** 2)
        low, high = (places[order[:done]] + s * (halves[order[:done]] + half) for s in (-1, 1))
        bounds = (at.searchsorted(end[:, i]) for i, at in enumerate((x, y)) for end in (low, high))
        for left, right, top, bottom in zip(*bounds):
            distance[left:right, top:bottom] = np.inf
        if not np.isfinite(distance).any():
            return None
        column, row = np.unravel_index(distance.argmin(), distance.shape)
        places[box] = x[column], y[row]
    return places
