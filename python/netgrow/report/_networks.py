"""What the page of several networks shows."""

from __future__ import annotations

import math
from typing import Any

from .. import plot
from .._measures import NodeValue, Nulls
from ..graph import Graph
from ..plot._axes import shortened
from ..plot._motifs import name_of_motif, profiles_of
from ..several import SideBySide, side_by_side
from . import _page
from ._network import LEVEL, SURVIVAL, degrees_of, helps, spectra

_MOST_DRAWN = 10  # as many as matplotlib has colours
_LONGEST_LABEL = 36


def _profile_rows(result: SideBySide) -> list[dict[str, Any]]:
    """For each class of motif, with a cell for each network."""
    return [
        {
            "name": name_of_motif(rows[0]),
            "edges": rows[0]["edges"],
            "cells": [
                (r["profile"], min(r["p_adjusted"], r["p_fewer_adjusted"]) <= LEVEL) for r in rows
            ],
        }
        for rows in zip(*profiles_of(result).values())
    ]


def contents(graphs: dict[str, Graph], nulls: Nulls, seed: int, draws: bool) -> dict[str, Any]:
    directed = all(graph.directed for graph in graphs.values())
    # Without directions there are only two triads, whose profile tells nothing.
    options = {"classes": "triads" if directed else "quads", "nulls": nulls}
    result = side_by_side(graphs, None, seed, options)
    views = [graph if directed else graph.undirected() for graph in graphs.values()]
    labels = [shortened(name, _LONGEST_LABEL) for name in graphs]
    if len(set(labels)) < len(labels):
        labels = [f"{place}: {label}" for place, label in enumerate(labels, 1)]
    drawn = dict(zip(labels[:_MOST_DRAWN], views))

    def degrees(of: NodeValue, counted: str) -> str:
        return _page.log_chart(lambda ax: plot.degrees(drawn, of, ax=ax), counted, SURVIVAL, True)

    pairs = [row for row in result.pairs.rows() if math.isfinite(row["profile_similarity"])]
    columns = dict(result.statistics)
    del columns["network"]
    return {
        "directed": directed,
        "note": result.note,
        "most_drawn": _MOST_DRAWN,
        "maps": {
            name: _page.picture(plot.modules, graph, seed=seed)
            for name, graph in list(zip(graphs, views))[: _MOST_DRAWN if draws else 0]
        },
        "degrees": {words[1]: degrees(of, words[1]) for of, words in degrees_of(views[0]).items()},
        "spectra": spectra(drawn, legend_below=True),
        "profiles": _profile_rows(result),
        "nulls": sorted(set(result.motifs["nulls"].tolist())),
        "pairs": sorted(pairs, key=lambda row: -float(row["profile_similarity"])),
        "rows": result.statistics.rows(),
        "statistics": {
            name: values.tolist()
            for name, values in columns.items()
            if any(map(math.isfinite, values)) and not name.startswith(("alpha_", "communities"))
        },
        "help": helps(),
    }
