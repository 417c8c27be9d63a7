"""Motifs as small diagrams, from the column edges of a table of motifs."""

from __future__ import annotations

import re
from typing import Any

# In points, about the centre. Regulators come first, and so are on top.
_PLACES = {
    3: {"a": (0, 8), "b": (-10, -8), "c": (10, -8)},
    4: {"a": (-9, 9), "b": (9, 9), "c": (-9, -9), "d": (9, -9)},
}
_HEADS = {"->": "-|>", "-|": "|-|,widthA=0,widthB=0.35", "-": "-"}
_RADIUS = 2.2

SIZE = 28


def is_connected(edges: str) -> bool:
    """Only triads can be otherwise."""
    return len(set(re.findall(r"\w", edges))) >= 3


def diagram(edges: str) -> Any:
    """A matplotlib box, SIZE points wide and high."""
    from matplotlib import offsetbox, patches

    links = re.findall(r"(\w)(->|-\||-)(\w)", edges)
    corners = _PLACES[4 if "d" in edges else 3]
    places = {node: (x + SIZE / 2, y + SIZE / 2) for node, (x, y) in corners.items()}
    box = offsetbox.DrawingArea(SIZE, SIZE)
    for source, kind, target in links:
        style = {"arrowstyle": _HEADS[kind], "mutation_scale": 6, "lw": 0.7, "color": "black"}
        gap = {"shrinkA": _RADIUS + 0.5, "shrinkB": _RADIUS + (1.5 if kind == "-|" else 0)}
        box.add_artist(patches.FancyArrowPatch(places[source], places[target], **style, **gap))
    for place in places.values():
        box.add_artist(patches.Circle(place, _RADIUS, fc="white", ec="black", lw=0.7))
    return box
