"""Axes as a page whose unit is the point, with named nodes and signed arrows on it."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import numpy as np

from ..graph import Graph, Sign
from ..table import Column
from . import _layouts
from ._axes import BAD, GOOD, Axes, literal, pyplot, shortened

WIDTH, HEIGHT = 5.0, 5.8  # inches: on a phone, its text is still 9 pixels high
FONT, SMALL, LINE = 9.5, 8.5, 12.0
INK, FAINT = "#1c1c1c", "#555555"
BOX_HEIGHT = 16.0

_LONGEST_NAME = 18
_OPACITY = 0.85  # of a box: an edge that passes behind it must not seem to end there
_EFFECTS = {
    Sign.ACTIVATION: ("activates", GOOD),
    Sign.REPRESSION: ("represses", BAD),
    Sign.DUAL: ("both", "#8e44ad"),
    Sign.UNKNOWN: ("sign unknown", "#707070"),
}

# Each head is a polygon about its tip, for an edge that runs along the real axis.
_ARROW = np.array([0, -6 + 2.6j, -6 - 2.6j])
_HEADS = {
    Sign.REPRESSION: np.array([3.8j, -1.7 + 3.8j, -1.7 - 3.8j, -3.8j]) - 0.8,
    Sign.DUAL: np.array([0, -3.5 + 2.8j, -7, -3.5 - 2.8j]),
}
_BENDS = np.array([0, 0.12, -0.12, 0.25, -0.25, 0.4, -0.4, 0.6, -0.6])


def name_of(graph: Graph, node: int) -> str:
    return shortened(graph.names[node], _LONGEST_NAME)


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def links_of(graph: Graph) -> tuple[Column, Column]:
    """The ends of each edge, self-loops last, and its sign."""
    edges = graph.edges()
    pairs = np.column_stack([edges["source"], edges["target"]])
    return pairs, edges["sign"] if "sign" in edges else np.zeros(len(pairs), int)


def text_width(text: str, size: float = FONT) -> float:
    from matplotlib import font_manager, textpath

    font = font_manager.FontProperties(size=size)
    width = textpath.text_to_path.get_text_width_height_descent(text, font, False)[0]
    return float(width) * 1.04  # on a screen, letters are fitted to the pixels


def wrapped(words: Sequence[str], width: float, size: float = FONT) -> list[str]:
    lines = list(words[:1])
    for word in words[1:]:
        if text_width(f"{lines[-1]} {word}", size) <= width:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return lines


def new_pages(count: int) -> list[Axes]:
    """Side by side, and without margins."""
    _layouts.igraph()
    figure = pyplot().figure(figsize=(count * WIDTH, HEIGHT))
    return [figure.add_axes((i / count, 0, 1 / count, 1)) for i in range(count)]


def _xy(points: Column) -> Column:
    return np.stack([points.real, points.imag], axis=-1)


def _inside(points: Column, centres: Column, halves: Column) -> Column:
    gaps = points - centres
    inside: Column = (np.abs(gaps.real) < halves.real) & (np.abs(gaps.imag) < halves.imag)
    return inside


def _curves(start: complex, end: complex, bends: Column, steps: int) -> Column:
    t = np.linspace(0, 1, steps)
    curves: Column = start + (end - start) * (t + 2j * t * (1 - t) * bends[:, None])
    return curves


class Canvas:
    """The origin is at the top left, and y grows downward. Points are complex numbers."""

    def __init__(self, ax: Axes) -> None:
        self.ax = new_pages(1)[0] if ax is None else ax
        box, inches = self.ax.get_position(original=True), self.ax.figure.get_size_inches()
        self.width, self.height = 72 * box.width * inches[0], 72 * box.height * inches[1]
        self.ax.set_axis_off()
        self.ax.set_autoscale_on(False)

    def text(self, at: complex, text: str, size: float = FONT, **style: Any) -> None:
        style = {"ha": "center", "va": "center_baseline", "color": INK, "zorder": 6} | style
        self.ax.text(at.real, at.imag, literal(text), size=size, **style)

    def lines(self, lines: Any, **style: Any) -> None:
        from matplotlib.collections import LineCollection

        self.ax.add_collection(LineCollection([_xy(line) for line in lines], **style), False)

    def shapes(self, shapes: Any, **style: Any) -> None:
        from matplotlib.collections import PolyCollection

        self.ax.add_collection(PolyCollection([_xy(shape) for shape in shapes], **style), False)

    def boxes(self, centres: Column, halves: Column, fills: Any, loops: Column) -> None:
        """`loops` has the sign of each node's self-loop, or -1."""
        turn = np.exp(0.5j * np.pi * (np.arange(4)[:, None] + np.linspace(0, 1, 5)))
        corners = np.array([1 + 1j, -1 + 1j, -1 - 1j, 1 - 1j])[:, None]
        radius = 4
        shapes = [
            (c + corners.real * (h.real - radius) + 1j * corners.imag * (h.imag - radius))
            + radius * turn
            for c, h in zip(centres, halves)
        ]
        outlines = [_EFFECTS[sign][1] if sign >= 0 else "#bbbbbb" for sign in loops]
        widths = np.where(loops >= 0, 1.6, 0.5)
        self.shapes(
            map(np.ravel, shapes), fc=fills, ec=outlines, lw=widths, alpha=_OPACITY, zorder=4
        )

    def _route(self, a: int, b: int, centres: Column, halves: Column, bends: Column) -> Column:
        """The curve that is hidden least by other boxes, from the rim of a to that of b."""
        others = np.delete(np.arange(len(centres)), [a, b])
        tried = _curves(centres[a], centres[b], bends, 40)
        hidden = _inside(tried[..., None], centres[others], halves[others] + 2 + 2j).sum(
            axis=(1, 2)
        )
        lost = (np.abs(tried.real - self.width / 2) > self.width / 2) | (tried.imag < 0)
        best = np.argmin(hidden + 5 * lost.sum(axis=1) + 6 * np.abs(bends))
        (curve,) = _curves(centres[a], centres[b], bends[[best]], 300)
        free = ~_inside(curve[:, None], centres[[a, b]], halves[[a, b]] + 0.5 + 0.5j).any(axis=1)
        curve = curve[free] if free.sum() > 1 else curve
        route: Column = curve[np.linspace(0, len(curve) - 1, 16).astype(int)]
        return route

    def edges(
        self, graph: Graph, centres: Column, halves: Column, muted: Column | None = None
    ) -> None:
        """All of a small graph but its self-loops. `muted` has a bool for each."""
        pairs, signs = (part[: graph.edge_count] for part in links_of(graph))
        linked = set(map(tuple, pairs.tolist()))
        for is_muted in True, False:
            lines, heads, colors = [], [], []
            for i, (a, b) in enumerate(pairs.tolist()):
                if is_muted != (muted is not None and muted[i]):
                    continue
                bends = _BENDS[_BENDS > 0] if (b, a) in linked else _BENDS
                route = self._route(a, b, centres, halves, bends)
                along = (route[-1] - route[-2]) / (abs(route[-1] - route[-2]) or 1)
                lines.append(route)
                heads.append(route[-1] + along * _HEADS.get(signs[i], _ARROW))
                colors.append(_EFFECTS[signs[i]][1])
            alpha = 0.3 * min(1, 60 / max(len(lines), 1)) ** 0.6 if is_muted else 0.85
            self.lines(lines, colors=colors, lw=0.7 if is_muted else 1, alpha=alpha, zorder=2)
            if graph.directed:
                self.shapes(heads, fc=colors, lw=0, alpha=alpha if is_muted else 1, zorder=3)

    def key(self, y: float, graph: Graph) -> float:
        """Of the signs that occur. It returns where it ends."""
        signs = set(links_of(graph)[1].tolist())
        if signs <= {Sign.UNKNOWN}:
            return y
        x, y = 4.0, y + LINE / 2
        for sign, (word, color) in _EFFECTS.items():
            if sign not in signs:
                continue
            if not graph.directed:
                word = {Sign.ACTIVATION: "positive", Sign.REPRESSION: "negative"}.get(sign, word)
            tip = complex(x + 18, y)
            self.lines([np.array([tip - 18, tip - 1])], colors=color, lw=1)
            if graph.directed:
                self.shapes([tip + _HEADS.get(sign, _ARROW)], fc=color, lw=0)
            self.text(tip + 4, word, SMALL, ha="left", color=FAINT)
            x += 34 + text_width(word, SMALL)
        return y + LINE / 2 + 2

    def finish(self, y: float, note: str) -> Axes:
        """Writes the note from `y` down, and cuts off the rest of the page."""
        for line in wrapped(note.split(" "), self.width - 8, SMALL):
            self.text(complex(4, y + LINE / 2), line, SMALL, ha="left", color=FAINT)
            y += LINE
        self.ax.set(xlim=(0, self.width), ylim=(y + 2, 0), aspect="equal", anchor="N")
        return self.ax


def self_loops(graph: Graph) -> Column:
    """The sign of each node's, or -1."""
    pairs, signs = (part[graph.edge_count :] for part in links_of(graph))
    loops = np.full(graph.node_count, -1)
    loops[pairs[:, 0]] = signs
    return loops


def loop_note(graph: Graph) -> str:
    itself = "regulates" if graph.directed else "is linked to"
    return f" A node with a thick outline {itself} itself." if graph.self_loop_count else ""


def half_sizes(widths: Sequence[float]) -> Column:
    """Of the boxes around texts of these widths."""
    return np.array(widths) / 2 + complex(4, BOX_HEIGHT / 2)
