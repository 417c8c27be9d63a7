"""The whole network as a map of its modules."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from ..errors import ArgumentError, DataError
from ..graph import Graph
from ..table import Column
from . import _layouts
from ._axes import Axes
from ._canvas import (
    FONT,
    LINE,
    Canvas,
    counted,
    half_sizes,
    links_of,
    loop_note,
    name_of,
    new_pages,
    self_loops,
    text_width,
    wrapped,
)
from ._inputs import one_network

COLORS = (
    *("#3b75af", "#e07b1a", "#3f9a47", "#c8403e", "#8d69b8"),
    *("#8c5a4e", "#d364b0", "#1aa6b7", "#a3a416", "#4d5d8f"),
)
MOST = 40

_OTHER = "#8a8a8a"
_NAMED_NODES = 40  # up to which each node is drawn with its name, if they fit
_DOTS = 2500  # of one module; more would run together
_LINES = 2500  # of one module; beyond so many, an even sample gives the same shading
_VECTOR_EDGES = 1500  # above which the dots and their edges become pixels, to keep a file small
_LINKS_SHOWN = 2  # of each module
_WEAKEST_LINK = 0.03  # that is shown, as a share of the strongest
_LABEL_WIDTH = 85
_FOOT = 3 * LINE + 6

# Shares of the room for the boxes, tried in turn. Where wide labels keep the layout from being
# followed closely, the boxes are packed from the corners, which leaves fewer gaps.
_ATTEMPTS = [(0.7 * 0.94**i, False) for i in range(6)] + [(0.7 * 0.94**i, True) for i in range(40)]


def members_of(graph: Graph, seed: int, most: int) -> list[Column]:
    """The nodes of each of the largest modules, those with most neighbours first. A node without an
    edge is no module."""
    community, degrees = graph.communities(seed=seed), graph.degrees()
    order, sizes = np.lexsort([-degrees, community]), np.bincount(community)
    return np.split(order, sizes[:most].cumsum())[: min(most, np.count_nonzero(sizes > 1))]


def _tint(color: str, strength: float) -> Column:
    from matplotlib import colors

    return 1 - strength * (1 - np.array(colors.to_rgb(color)))


def _color(module: int) -> str:
    return COLORS[module] if module < len(COLORS) else _OTHER


def _in_a_disc(count: int, pairs: Column) -> Column:
    """A layout by forces, stretched along the radius so that it fills the unit disc evenly."""
    x, y = _layouts.by_forces(count, pairs).T
    places: Column = np.exp(1j * np.arctan2(y, x)) * np.sqrt(_layouts.ranks(np.hypot(x, y)))
    return places


@dataclass
class _Map:
    graph: Graph
    canvas: Canvas
    members: list[Column]
    named: int  # members of a module; fewer if their names do not fit
    title: str = ""

    def __post_init__(self) -> None:
        self.sizes = np.array([len(nodes) for nodes in self.members])
        self.module = np.full(self.graph.node_count, -1)
        self.place = np.zeros(self.graph.node_count, int)  # within its module
        for module, nodes in enumerate(self.members):
            self.module[nodes], self.place[nodes] = module, range(len(nodes))
        self.pairs = links_of(self.graph)[0][: self.graph.edge_count]
        self.ends = self.module[self.pairs]
        ends = self.ends[(self.ends >= 0).all(axis=1) & (self.ends[:, 0] != self.ends[:, 1])]
        self.between = np.zeros((len(self.sizes),) * 2)
        np.add.at(self.between, tuple(ends.T), 1)
        self.between += self.between.T
        self.top = 1.6 * LINE if self.title else 0
        for named in range(min(self.named, int(self.sizes[0])), -1, -1):
            self.labels = [self._label(module, named) for module in range(len(self.sizes))]
            if self._arrange():
                return
        raise ArgumentError("the modules do not fit these axes; lower most")

    def _label(self, module: int, named: int) -> list[str]:
        if module >= len(COLORS) or named == 0:
            return []
        names = [name_of(self.graph, node) for node in self.members[module][:named]]
        words = [f"{name}," for name in names]
        lines = wrapped([f"{module + 1}: {words[0]}", *words[1:]], _LABEL_WIDTH)
        lines = lines[: max(2, named - 1)]
        return [*lines[:-1], lines[-1].removesuffix(",")]

    def _halves(self, scale: float, labels: Column) -> Column:
        """Of the box around each disc and the label below it."""
        radii = scale * np.sqrt(self.sizes)
        return np.column_stack([np.maximum(radii, labels[:, 0]), radii + labels[:, 1]]) + 2

    def _arrange(self) -> bool:
        """Sets the largest scale that fits, if any does. That is a disc's radius for one node."""
        labels = np.array(
            [(max(map(text_width, t), default=0), LINE * len(t)) for t in self.labels]
        )
        labels /= 2
        room = np.array([self.canvas.width, self.canvas.height - self.top - _FOOT])
        pairs = np.argwhere(np.triu(self.between))
        weights = self.between[tuple(pairs.T)]
        start = _layouts.by_forces(len(self.sizes), pairs, weights / weights.max(initial=1))
        scales = np.geomspace(0.01, 25, 300)
        areas = np.array([4 * self._halves(scale, labels).prod(axis=1).sum() for scale in scales])
        for fill, is_outward in _ATTEMPTS:
            self.scale = scales[areas <= fill * room.prod()].max(initial=scales[0])
            halves = self._halves(self.scale, labels)
            wanted = np.column_stack([_layouts.ranks(at, halves.prod(axis=1)) for at in start.T])
            places = _layouts.packed(wanted.round() if is_outward else wanted, halves, room)
            if places is not None:
                self.centres = places[:, 0] + 1j * (places[:, 1] - labels[:, 1] + self.top)
                return True
        return False

    def _draw_links(self) -> None:
        strongest = np.argsort(-self.between, axis=1, kind="stable")[:, :_LINKS_SHOWN]
        found = {(min(a, b), max(a, b)) for a, row in enumerate(strongest.tolist()) for b in row}
        least = _WEAKEST_LINK * self.between.max()
        pairs = [pair for pair in sorted(found) if self.between[pair] > least]
        widths = [0.4 + 7 * self.between[pair] / max(self.between.max(), 20) for pair in pairs]
        lines = [self.centres[list(pair)] for pair in pairs]
        self.canvas.lines(lines, colors="#d2d2d2", lw=widths, zorder=1)

    def _draw_members(self, module: int, radius: float, degrees: Column) -> None:
        nodes, color = self.members[module][:_DOTS], _color(module)
        pairs = self.place[self.pairs[(self.ends == module).all(axis=1)]]
        pairs = pairs[(pairs < _DOTS).all(axis=1)]
        places = self.centres[module] + 0.93 * radius * _in_a_disc(len(nodes), pairs)
        pairs = pairs[:: -(-len(pairs) // _LINES) or 1]
        style = {"color": color, "rasterized": self.graph.edge_count > _VECTOR_EDGES, "zorder": 3}
        # The more line there is on a disc, the paler it is drawn.
        cover = 0.35 * np.abs(np.diff(places[pairs])).sum() / (np.pi * radius**2)
        path = np.column_stack([places[pairs], np.full(len(pairs), complex(np.nan))]).ravel()
        alpha = float(np.clip(0.35 / max(cover, 1e-9), 0.02, 0.6))
        self.canvas.ax.plot(path.real, path.imag, lw=0.35, alpha=alpha, **style)
        dot = np.clip(0.55 * radius / np.sqrt(len(nodes)), 0.6, 3)
        areas = dot**2 + 45 * degrees[nodes] / max(degrees.max(), 10) * (degrees[nodes] > 1)
        areas *= min(1, 1.2 * radius**2 / areas.sum())  # so that they do not run together
        self.canvas.ax.scatter(places.real, places.imag, areas, lw=0, **style)

    def draw(self, scale: float) -> Axes:
        radii, degrees = scale * np.sqrt(self.sizes), self.graph.degrees()
        circle = np.exp(2j * np.pi * np.linspace(0, 1, 48))
        fills = [_tint(_color(module), 0.1) for module in range(len(radii))]
        self._draw_links()
        self.canvas.shapes(
            self.centres[:, None] + radii[:, None] * circle, fc=fills, lw=0, zorder=2
        )
        backing = {"fc": "white", "lw": 0, "pad": 0.5, "alpha": 0.75}
        for module, radius in enumerate(radii):
            self._draw_members(module, radius, degrees)
            for row, line in enumerate(self.labels[module]):
                below = 1j * (radius + LINE * (row + 0.55))
                self.canvas.text(self.centres[module] + below, line, bbox=backing)
        if self.title:
            self.canvas.text(complex(4, LINE * 0.7), self.title, FONT + 2, ha="left", weight="bold")
        return self.canvas.finish(self.canvas.height - _FOOT + 4, self._note())

    def _note(self) -> str:
        shown, nodes = self.sizes.sum(), self.graph.node_count
        is_cut = shown < np.count_nonzero(self.graph.degrees())
        note = f"The {counted(len(self.sizes), 'largest module' if is_cut else 'module')}, with "
        note += f"{shown:,} of the {nodes:,} nodes." if shown < nodes else f"all {nodes:,} nodes."
        note += " A dot is a node, larger the more neighbours it has"
        note += f"; a module shows its best-linked {_DOTS:,}." if self.sizes[0] > _DOTS else "."
        return note + " Grey bands are the strongest ties between modules." * bool(
            self.between.any()
        )


def _draw_by_name(graph: Graph, canvas: Canvas, members: list[Column]) -> Axes | None:
    """None if the names do not fit."""
    names = [name_of(graph, node) for node in range(graph.node_count)]
    halves = half_sizes(list(map(text_width, names)))
    start = _layouts.by_forces(len(names), links_of(graph)[0][: graph.edge_count])
    height = min(canvas.height - _FOOT - LINE, 70 * np.sqrt(len(names)))
    room = np.array([canvas.width, height])
    padded = np.column_stack([halves.real, halves.imag]) + 8
    places = _layouts.packed(_layouts.stretched(start), padded, room)
    if places is None:
        return None
    centres, fills = places[:, 0] + 1j * places[:, 1], np.ones((len(names), 3))
    for module, nodes in enumerate(members):
        fills[nodes] = _tint(_color(module), 0.25)
    canvas.edges(graph, centres, halves)
    canvas.boxes(centres, halves, fills, self_loops(graph))
    for name, centre in zip(names, centres):
        canvas.text(centre, name)
    note = f"All {len(names)} nodes, with a colour for each module.{loop_note(graph)}"
    return canvas.finish(canvas.key(height, graph), note)


def _modules_to_draw(graph: Graph, seed: int, most: int) -> list[Column]:
    if most < 1:
        raise ArgumentError(f"most must be at least 1, not {most}")
    if graph.edge_count == 0:
        raise DataError("the network has no edge between two nodes, so it has no module")
    return members_of(graph, seed, most)


def modules(
    graph: Any, *, most: int = MOST, members: int = 3, seed: int = 0, ax: Axes = None
) -> Axes:
    """A map of the modules of ``graph.communities(seed=seed)``. Each is a disc with its nodes and
    edges, and the ten largest have the names of their `members` with most neighbours.

    It shows the `most` largest, and a note in the picture says how much of the network that is.
    A network of up to 40 nodes is drawn with every name and edge instead.
    """
    graph = one_network("modules", graph)
    found, canvas = _modules_to_draw(graph, seed, most), Canvas(ax)
    if members and graph.node_count <= _NAMED_NODES and _draw_by_name(graph, canvas, found):
        return canvas.ax
    drawing = _Map(graph, canvas, found, max(members, 0))
    return drawing.draw(drawing.scale)


def look_alike(
    real: Any,
    alike: Any = None,
    *,
    labels: Sequence[str] = ("real", "look-alike"),
    most: int = MOST,
    seed: int = 0,
    axes: Sequence[Axes] | None = None,
) -> list[Axes]:
    """The maps of modules() for a network and its look-alike, side by side and at one scale.
    `alike` is any second network, or the result of mimic() or rewire(), whose first is drawn."""
    if alike is None:
        raise TypeError("plot.look_alike takes the real network, and then the result of mimic()")
    if len(labels) != 2:
        raise ArgumentError(f"there are {len(labels)} labels for 2 networks")
    graphs = [one_network("look_alike", given) for given in (real, alike)]
    found = [_modules_to_draw(graph, seed, most) for graph in graphs]
    pages = zip(graphs, new_pages(2) if axes is None else axes, found, labels, strict=True)
    maps = [_Map(graph, Canvas(ax), members, 0, label) for graph, ax, members, label in pages]
    return [each.draw(min(other.scale for other in maps)) for each in maps]
