"""Motifs against null networks, and their profiles in several networks."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

import numpy as np

from ..errors import ArgumentError
from ..fitting import NetworkComparison
from ..graph import Graph
from ..several import SideBySide
from ..table import Record
from . import _diagrams
from ._axes import BAD, GOOD, MUTED, Axes, finish, label_of, literal, new_axes, shortened
from ._inputs import Columns, columns_of, each_source, is_table, rows_of

_ROW_HEIGHT = 0.55  # inches, for a diagram
_MOST = 24


def _draw_diagrams(ax: Axes, rows: list[Record]) -> None:
    from matplotlib import offsetbox

    ax.tick_params(axis="y", length=0, pad=_diagrams.SIZE + 8)
    for y, row in enumerate(rows):
        place = {"xycoords": ax.get_yaxis_transform(), "boxcoords": "offset points"}
        offset = (-_diagrams.SIZE / 2 - 4, 0)
        box = _diagrams.drawing_area(row["edges"])
        artist = offsetbox.AnnotationBbox(box, (0, y), offset, frameon=False, **place)
        ax.add_artist(artist).set_in_layout(False)  # the padding of the labels makes its room


def name_of_motif(row: Record) -> str:
    return str(row["motif" if row["name"] == row["edges"] else "name"])


def varying_motifs(columns: Columns, connected: bool) -> list[Record]:
    """Those in which a null network differs from the network. A count that differs from a constant
    one has no z, and gets an infinite one."""
    rows = [row for row in rows_of(columns) if min(row["p"], row["p_fewer"]) < 1]
    for row in rows:
        if np.isnan(row["z"]):
            row["z"] = np.inf if row["p"] < row["p_fewer"] else -np.inf
    return [row for row in rows if not connected or _diagrams.is_connected(row["edges"])]


def _draw_z_scores(ax: Axes, rows: list[Record]) -> None:
    colors = [
        BAD if row["p_adjusted"] <= 0.05 else GOOD if row["p_fewer_adjusted"] <= 0.05 else MUTED
        for row in rows
    ]
    scores = np.array([row["z"] for row in rows])
    edge = 1.15 * np.abs(scores[np.isfinite(scores)]).max(initial=4)
    ax.axvspan(-2, 2, color=MUTED, alpha=0.15, lw=0)
    ax.barh(range(len(rows)), scores.clip(-edge, edge), color=colors or None, height=0.6)
    ax.axvline(0, color="black", lw=0.8)
    for y in np.flatnonzero(np.isinf(scores)):
        mean, side = rows[y]["null_mean"], np.sign(scores[y])
        words = f"{mean:,.0f} in every null network" if mean else "in no null network"
        ax.plot(side * edge, y, ">" if side > 0 else "<", color=colors[y], ms=14, clip_on=False)
        ax.text(side * edge / 2, y, words, color="white", ha="center", va="center", size="x-small")


def _draw_statistics(columns: Columns, ax: Axes) -> Axes:
    rows = [row for row in rows_of(columns) if np.isfinite(row["z"])]
    for row in rows:
        above, below = (row["p_adjusted"], 1) if row["z"] > 0 else (1, row["p_adjusted"])
        row |= {"p_adjusted": above, "p_fewer_adjusted": below}
    ax = new_axes(1, 6, 1 + 0.25 * len(rows)) if ax is None else ax
    _draw_z_scores(ax, rows)
    ax.set_yticks(range(len(rows)), [label_of(row["statistic"]) for row in rows], fontsize="small")
    ax.set_ylim(max(len(rows), 1) - 0.4, -0.6)
    return finish(ax, "z-score against null networks", "")


def motifs(table: Any, *, most: int = _MOST, connected: bool = False, ax: Axes = None) -> Axes:
    """The z-scores of ``graph.motifs(nulls=...)``, each beside a diagram of its motif.

    It shows the motifs that the null networks do not fix. If those are more than `most`, it shows
    the most enriched, and says so. A bar is grey unless its adjusted p is at most 0.05. An arrow
    marks a motif whose z is infinite, such as one that no null network has. `connected` leaves out
    the triads in which a node has no edge.

    It also draws the z-scores of ``graph.null_test()``, and passes several networks to profiles().
    """
    wanted = 'the table of graph.motifs(nulls="auto") or graph.null_test()'
    if isinstance(table, NetworkComparison | SideBySide) or (
        is_table(table) and "network" in table
    ):
        return profiles(table, most=most, ax=ax)
    if isinstance(table, Graph):
        raise TypeError(f"plot.motifs takes {wanted}, not the Graph itself")
    columns = columns_of("motifs", wanted, table, "z", "p_adjusted")
    if "statistic" in columns:
        return _draw_statistics(columns, ax)
    rows = varying_motifs(columns_of("motifs", wanted, table, "edges", "p_fewer"), connected)
    title = f"the {most} most enriched of {len(rows)} that vary" if len(rows) > most else None
    if title:
        rows = sorted(rows, key=lambda row: (row["p_adjusted"] > 0.05, -row["z"]))[:most]
    ax = new_axes(1, 7, 1.2 + _ROW_HEIGHT * len(rows)) if ax is None else ax
    _draw_z_scores(ax, rows)
    labels = [f"{literal(name_of_motif(row))} ({row['count']:,})" for row in rows]
    ax.set_yticks(range(len(rows)), labels, fontsize="small")
    ax.set_ylim(max(len(rows), 1) - 0.4, -0.6)
    if title:
        ax.set_title(title, fontsize="small", loc="right")
    _draw_diagrams(ax, rows)
    return finish(ax, "z-score against null networks", "")


def profiles_of(result: Any) -> dict[str, list[Record]]:
    """For each network, the rows of the classes that make up a profile."""
    wanted = "the result of compare_networks(), or tables of motifs with null networks"
    if isinstance(result, NetworkComparison):
        both = columns_of("profiles", wanted, result.motifs, "first_profile")
        tables = {side: both | {"profile": both[f"{side}_profile"]} for side in ("first", "second")}
    else:
        given = result.motifs if isinstance(result, SideBySide) else result
        sources = (
            each_source(given)
            if isinstance(given, Mapping | list | tuple) or is_table(given)
            else [(None, given)]
        )
        tables = {
            name or f"network {place}": columns_of("profiles", wanted, table, "profile", "edges")
            for place, (name, table) in enumerate(sources, 1)
        }
    rows = {name: rows_of(columns) for name, columns in tables.items()}
    if len({tuple(row["edges"] for row in each) for each in rows.values()}) != 1:
        raise ArgumentError(
            "plot.profiles takes networks with the same classes of motifs and the same direction; "
            "compare_networks() makes them so"
        )
    has_any = np.isfinite([columns["profile"] for columns in tables.values()]).any(axis=0)
    return {name: [row for row, kept in zip(each, has_any) if kept] for name, each in rows.items()}


def profiles(result: Any, *, most: int = 16, ax: Axes = None) -> Axes:
    """The significance profiles of any number of networks, as a column of colours for each: red
    where a motif is enriched, blue where it is depleted, and grey where the null networks fix it.

    It takes the result of compare_networks() or ``netgrow.motifs(networks, nulls=...)``, or a list
    or dict of tables of Graph.motifs(). Of more than `most` classes it shows the strongest.
    """
    found = profiles_of(result)
    values = np.array([[row["profile"] for row in rows] for rows in found.values()]).T
    if len(values) == 0:
        raise ArgumentError("there is no profile, since every null network has the real counts")
    kept = np.sort(np.argsort(-np.nansum(values**2, axis=1), kind="stable")[:most])
    rows = [next(iter(found.values()))[i] for i in kept]
    ax = (
        new_axes(1, 5 + 0.4 * min(len(found), 25), 1.6 + _ROW_HEIGHT * len(rows))
        if ax is None
        else ax
    )
    ax.set_facecolor("0.8")
    edge = np.nanmax(np.abs(values)) or 1
    cells = ax.imshow(values[kept], cmap="RdBu_r", vmin=-edge, vmax=edge, aspect="auto")
    ax.figure.colorbar(cells, ax=ax, label="significance profile", shrink=0.6)
    names = [literal(shortened(name, 30)) for name in found]
    ax.set_xticks(range(len(found)), names, rotation=40, ha="right", fontsize="small")
    ax.set_yticks(range(len(rows)), [literal(name_of_motif(row)) for row in rows], fontsize="small")
    if len(values) > most:
        ax.set_title(f"the {most} strongest of {len(values)} classes", fontsize="small")
    _draw_diagrams(ax, rows)
    return finish(ax, "", "")
