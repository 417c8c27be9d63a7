"""Motifs as small diagrams, from the column edges of a table of motifs."""

from __future__ import annotations

import functools
import itertools
import re
from typing import Any, NamedTuple

# Points are complex numbers, within -1 to 1 each way and with the imaginary axis upward.
_SHAPES: dict[int, list[tuple[complex, ...]]] = {
    3: [(0.9j, -1 - 0.9j, 1 - 0.9j), (-0.9j, -1 + 0.9j, 1 + 0.9j)],
    4: [(-0.9 + 0.9j, 0.9 + 0.9j, 0.9 - 0.9j, -0.9 - 0.9j), (1.05j, 1.05, -1.05j, -1.05)],
}
_STAR = (1j, -0.2j, -1 - 0.9j, 1 - 0.9j)  # too tight for arrows

# Arrows should point down. A crossing costs less than two that point up, so that the bifan looks as
# it does in the textbooks. The slight cost of length decides between equals.
_CROSSING, _UPWARD, _LEVEL, _LENGTH = 1.5, 1, 0.4, 0.01

RADIUS = 0.17  # of a node
EXTENT = 1.25  # of the diagram, from its centre
SIZE = 34  # in points

_HEAD_LENGTH, _HEAD_WIDTH = 0.4, 0.17


class Diagram(NamedTuple):
    nodes: list[complex]
    lines: list[tuple[complex, complex]]
    heads: list[tuple[complex, complex, complex]]


def _links(edges: str) -> list[tuple[str, str, str]]:
    return re.findall(r"(\w)(->|-\||-)(\w)", edges)


def is_connected(edges: str) -> bool:
    """Only triads can be otherwise."""
    return len(set(re.findall(r"\w", edges))) >= 3


def cross(first: tuple[complex, complex], second: tuple[complex, complex]) -> bool:
    def parts(line: tuple[complex, complex], ends: tuple[complex, complex]) -> bool:
        a, b = (((end - line[0]) / (line[1] - line[0])).imag for end in ends)
        return a * b < -1e-9

    return parts(first, second) and parts(second, first)


def _untidiness(links: list[tuple[str, str, str]], at: dict[str, complex]) -> float:
    pairs = sorted({(min(a, b), max(a, b)) for a, _, b in links})
    lines = [(at[a], at[b]) for a, b in pairs]
    rises = [(at[b] - at[a]).imag for a, kind, b in links if kind != "-"]
    cost = _CROSSING * sum(cross(*two) for two in itertools.combinations(lines, 2))
    cost += sum(_UPWARD if rise > 0 else _LEVEL if rise == 0 else 0 for rise in rises)
    return cost + (_LENGTH * sum(abs(a - b) for a, b in lines) if not rises else 0)


@functools.cache
def diagram(edges: str) -> Diagram:
    """With the tidiest of all ways to put the nodes on the corners of a shape."""
    links, names = _links(edges), "abcd" if "d" in edges else "abc"
    shapes = _SHAPES[len(names)]
    if all(kind == "-" for _, kind, _ in links):
        is_star = len(links) == 3 and len(names) == 4 and max(map(edges.count, names)) == 3
        shapes = [_STAR] if is_star else shapes[:1]
    ways = (dict(zip(names, way)) for shape in shapes for way in itertools.permutations(shape))
    at = min(ways, key=lambda way: round(_untidiness(links, way), 6))
    made = Diagram(list(at.values()), [], [])
    for a, kind, b in links:
        along = (at[b] - at[a]) / abs(at[b] - at[a])
        start, tip = at[a] + RADIUS * along, at[b] - RADIUS * along * (2.1 if kind == "-|" else 1)
        across, base = _HEAD_WIDTH * along * 1j, tip - _HEAD_LENGTH * along
        made.lines.append((start, tip))
        if kind == "->":
            made.heads.append((tip, base + across, base - across))
        elif kind == "-|":
            made.lines.append((tip + 1.15 * across, tip - 1.15 * across))
    return made


def drawing_area(edges: str) -> Any:
    """A matplotlib box, SIZE points wide and high."""
    from matplotlib import offsetbox, patches

    def xy(point: complex) -> tuple[float, float]:
        moved = (point / EXTENT + 1 + 1j) * SIZE / 2
        return moved.real, moved.imag

    box, drawn = offsetbox.DrawingArea(SIZE, SIZE), diagram(edges)
    for line in drawn.lines:
        box.add_artist(patches.Polygon(list(map(xy, line)), closed=False, ec="black", lw=0.8))
    for head in drawn.heads:
        box.add_artist(patches.Polygon(list(map(xy, head)), fc="black", lw=0))
    for node in drawn.nodes:
        radius = RADIUS / EXTENT * SIZE / 2
        box.add_artist(patches.Circle(xy(node), radius, fc="white", ec="black", lw=0.8))
    return box
