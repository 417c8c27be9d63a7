"""Pictures in which each node has its name: the hierarchy of TFs, and what is around one gene."""

from __future__ import annotations

import itertools
from typing import Any

import numpy as np

from .._contents import Node
from ..errors import ArgumentError, DataError
from ..graph import Graph
from ..table import Column
from . import _layouts
from ._axes import Axes
from ._canvas import (
    BOX_HEIGHT,
    FAINT,
    LINE,
    SMALL,
    Canvas,
    counted,
    half_sizes,
    links_of,
    loop_note,
    name_of,
    self_loops,
    text_width,
)
from ._inputs import one_network

_FOOT = 5 * LINE + 4  # for the key and the note
_GAP = 7  # between two boxes of a row
_LEAST_PITCH, _MOST_PITCH, _APART_PITCH = 36, 60, 21
_MOST_LEVELS, _FEWEST_TFS = 7, 8
_EDGES_A_NODE = 2.5  # of the most that were asked for; more cannot be followed by eye
_GREY, _YELLOW, _GREEN, _ORANGE = "#f1f1f1", "#ffe9a8", "#d9efd5", "#fbdcc4"


def _check_most(most: int) -> None:
    if most < 1:
        raise ArgumentError(f"most must be at least 1, not {most}")


def _rows(nodes: Column, halves: Column, width: float) -> list[Column]:
    """As few as they fit in. They are dealt out in turn, so each stays near its place."""
    for count in range(1, len(nodes) + 1):
        rows = [nodes[i::count] for i in range(count)]
        if all((2 * halves[row].real + _GAP).sum() <= width for row in rows):
            break
    return rows if len(nodes) else []


def _tiers(tfs: Graph, halves: Column, width: float) -> tuple[list[Column], list[Column]]:
    """The rows of the TFs that are linked with another, from the top; and those of the others."""
    is_linked = tfs.degrees() > 0
    levels = tfs.acyclic().node_stats("level")["level"]
    if levels.max() >= _MOST_LEVELS:
        levels = levels * _MOST_LEVELS // (levels.max() + 1)
    order = np.argsort(_layouts.across_layers(levels, links_of(tfs)[0]), kind="stable")
    order = order[is_linked[order]]
    tiers = (order[levels[order] == level] for level in np.unique(levels))
    linked = [row for tier in tiers for row in _rows(tier, halves, width)]
    return linked, _rows(np.flatnonzero(~is_linked), halves, width)


def _place_row(row: Column, y: float, halves: Column, width: float, centres: Column) -> None:
    widths = 2 * halves[row].real
    slots = widths + (width - widths.sum()) / len(row)
    centres[row] = slots.cumsum() - slots / 2 + 1j * y


def hierarchy(graph: Any, *, most: int = 30, ax: Axes = None) -> Axes:
    """The TFs with the most targets, each below those that regulate it, with the signs of the edges
    between them. The edges that close a feedback loop point up.

    It shows at most `most`, and fewer where their edges would be too many to follow, or their names
    do not fit the axes. A note in the picture says how many.
    """
    graph = one_network("hierarchy", graph)
    _check_most(most)
    if not graph.directed or graph.edge_count == 0:
        raise DataError("a hierarchy needs directed edges; plot.modules draws any network")
    canvas, targets = Canvas(ax), graph.degrees("out")
    chosen = np.argsort(-targets, kind="stable")[: min(most, np.count_nonzero(targets))]
    labels = [(name_of(graph, tf), f"{targets[tf]:,}") for tf in chosen]
    halves = half_sizes([text_width(name) + 4 + text_width(n, SMALL) for name, n in labels])
    for count in range(len(chosen), 0, -1):
        tfs = graph.subgraph(chosen[:count].tolist())
        if count > _FEWEST_TFS and tfs.edge_count > _EDGES_A_NODE * most:
            continue
        linked, apart = _tiers(tfs, halves, canvas.width)
        room = canvas.height - _FOOT - BOX_HEIGHT - _APART_PITCH * (len(apart) + 1) * bool(apart)
        if room >= _LEAST_PITCH * (len(linked) - 1):
            break
    centres, halves = np.zeros(count, complex), halves[:count]
    pitch, y = min(_MOST_PITCH, (room - 8) / max(len(linked) - 1, 1)), BOX_HEIGHT / 2 + 8
    for i, row in enumerate(linked):
        y += pitch * (i > 0)
        _place_row(row, y, halves, canvas.width, centres)
    if apart:
        y += (_APART_PITCH + 4) * bool(linked)
        canvas.text(4 + 1j * y, "Not linked with another TF here:", SMALL, ha="left", color=FAINT)
    for i, row in enumerate(apart):
        y += _APART_PITCH - 3 * (i == 0)
        _place_row(row, y, halves, canvas.width, centres)
    canvas.edges(tfs, centres, halves)
    canvas.boxes(centres, halves, _GREY, self_loops(tfs))
    for (name, number), centre, half in zip(labels, centres, halves.real - 4):
        canvas.text(centre - half, name, ha="left")
        canvas.text(centre + half, number, SMALL, ha="right", color=FAINT)
    total = np.count_nonzero(targets)
    shown = f"The {count} of {total:,} TFs with most targets" if count < total else "Every TF"
    note = f"{shown}, each with its number of targets.{loop_note(tfs)}"
    return canvas.finish(canvas.key(y + BOX_HEIGHT, tfs), note)


def _in_turn(groups: list[Column], most: int) -> list[int]:
    """The first of each group, then the second, so that a large one does not crowd out another."""
    taken = itertools.chain(*itertools.zip_longest(*(group[:most].tolist() for group in groups)))
    return [node for node in dict.fromkeys(taken) if node is not None][:most]


def _around(count: int, halves: Column, width: float, pitch: float) -> Column:
    """Down the left of an ellipse and up its right, in rows, so that no two names overlap."""
    left = (count + 1) // 2
    places = np.zeros(count, complex)
    for side, nodes in (-1, np.arange(left)), (1, np.arange(count - 1, left - 1, -1)):
        heights = np.arange(len(nodes)) - (len(nodes) - 1) / 2
        reach = width / 2 - 2 - halves[nodes].real
        inner = np.minimum(halves[nodes].real + _GAP, reach)
        bulge = np.sqrt(1 - (heights / (left / 2)) ** 2)
        places[nodes] = side * (inner + (reach - inner) * bulge) + 1j * pitch * heights
    return places


def _share(shown: int, total: int, noun: str) -> str:
    if total == 0:
        return f"no {noun}"
    return f"{shown} of " * (shown < total) + f"its {counted(total, noun)}"


def neighborhood(graph: Any, gene: Node | None = None, *, most: int = 24, ax: Axes = None) -> Axes:
    """A gene amid its regulators and targets, or a node amid its neighbours; by default the one
    that has the most. Of more than `most`, it shows those that have most neighbours themselves. The
    edges among them are pale."""
    graph = one_network("neighborhood", graph)
    _check_most(most)
    degrees = graph.degrees()
    if gene is None and graph.node_count == 0:
        raise DataError("the network has no node")
    centre = int(degrees.argmax()) if gene is None else graph._number_of(gene)
    sides = [graph.neighbors(centre, way) for way in ("in", "out")[not graph.directed :]]
    canvas = Canvas(ax)
    most = min(most, 2 * max(int((canvas.height - _FOOT) / (BOX_HEIGHT + 3)), 1))
    shown = np.array(
        _in_turn([s[np.argsort(-degrees[s], kind="stable")] for s in sides], most), int
    )
    regulates, is_target = (np.isin(shown, side) for side in (sides[0], sides[-1]))
    if len(shown) > 2:
        x, y = _layouts.by_forces(len(shown), links_of(graph.subgraph(shown.tolist()))[0]).T
        order = np.lexsort([np.arctan2(y, x), is_target, ~regulates])
        shown, regulates, is_target = shown[order], regulates[order], is_target[order]
    nodes = [centre, *shown.tolist()]
    part, names = graph.subgraph(nodes), [name_of(graph, node) for node in nodes]
    halves, rows = half_sizes(list(map(text_width, names))), max((len(shown) + 1) // 2, 1)
    pitch = min(40 if rows < 6 else 27, (canvas.height - _FOOT) / rows)
    centres = np.append(0, _around(len(shown), halves[1:], canvas.width, pitch))
    centres += complex(canvas.width, pitch * rows) / 2
    fills = np.where(regulates & is_target, _ORANGE, np.where(regulates, _GREEN, _GREY))
    canvas.edges(part, centres, halves, muted=(links_of(part)[0] != 0).all(axis=1))
    fills = fills.tolist() if graph.directed else [_GREY] * len(shown)
    canvas.boxes(centres, halves, [_YELLOW, *fills], self_loops(part))
    for name, place in zip(names, centres):
        canvas.text(place, name)
    note = f"{names[0]} with {_share(len(shown), len(sides[0]), 'neighbour')}."
    if graph.directed:
        note = (
            f"{names[0]} with {_share(int(regulates.sum()), len(sides[0]), 'regulator')} and "
            f"{_share(int(is_target.sum()), len(sides[1]), 'target')}."
        )
        note += " Regulators are green." if (regulates & ~is_target).any() else ""
        note += " A node that is both is orange." if (regulates & is_target).any() else ""
    note += " Those with most neighbours are shown." if len(shown) < degrees[centre] else ""
    return canvas.finish(canvas.key(pitch * rows + 4, part), note + loop_note(part))
