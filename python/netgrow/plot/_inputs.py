"""Finding what a plot draws in the result that it is handed, or saying what it wants."""

from __future__ import annotations

import os
from collections.abc import Iterator, Mapping
from typing import Any

import numpy as np

from ..errors import ArgumentError
from ..files import read
from ..graph import Graph
from ..table import Column, Record, Table

Columns = dict[str, Column]

_A_MODEL = "netgrow.ensemble(model, nodes) grows networks of a model to draw"
_ADVICE = {
    "Comparison": "plot.comparison draws that",
    "Ensemble": "plot.sweep, plot.spectra and plot.degrees draw that",
    "Fit": f"plot.comparison draws that, and {_A_MODEL}",
    "Graph": "plot.modules, plot.degrees and plot.spectra draw that",
    "History": "plot.sweep draws its statistics over time",
    "Mimic": "plot.look_alike and plot.comparison draw that",
    "Model": _A_MODEL,
    "NetworkComparison": "plot.comparison and plot.profiles draw that",
    "PowerLaw": "plot.powerlaw draws that",
    "Rewiring": "plot.comparison draws that",
    "Scores": "plot.curves and plot.errors draw that",
    "SideBySide": "plot.comparison and plot.profiles draw that",
    "Simulation": "plot.likeness draws that",
}


def is_table(given: Any) -> bool:
    return isinstance(given, Table) or (hasattr(given, "iloc") and hasattr(given, "columns"))


def refusal(plot: str, wanted: str, given: Any) -> TypeError:
    kind = type(given)
    package = kind.__module__.partition(".")[0]
    advice = _ADVICE.get(kind.__name__) if package == "netgrow" else None
    if package in ("networkx", "igraph"):
        advice = f"netgrow.from_{package} makes a network of that"
    ending = f"; {advice}" if advice else ""
    return TypeError(f"plot.{plot} takes {wanted}, not {kind.__name__}{ending}")


def columns_of(plot: str, wanted: str, given: Any, *needed: str) -> Columns:
    """Of a Table or a data frame."""
    if not is_table(given):
        raise refusal(plot, wanted, given)
    if missing := [name for name in needed if name not in given]:
        raise ArgumentError(f"plot.{plot} takes {wanted}; this table has no column {missing[0]}")
    return {name: np.asarray(given[name]) for name in given}


def rows_of(columns: Columns) -> list[Record]:
    return [Record(zip(columns, row)) for row in zip(*(c.tolist() for c in columns.values()))]


def _as_network(given: Any) -> Graph | None:
    """A simulation, a history and kinetics each have one."""
    network = read(given) if isinstance(given, str | os.PathLike) else given
    network = network if is_table(network) else getattr(network, "network", network)
    return network if isinstance(network, Graph) else None


def one_network(plot: str, given: Any) -> Graph:
    """Of look-alikes and rewired networks, it is the first."""
    network = _as_network(given.networks[0] if _has_several(given) else given)
    if network is None:
        raise refusal(plot, "a network, its file, or a result that has one", given)
    return network


def _has_several(given: Any) -> bool:
    return isinstance(getattr(given, "networks", None), list)


def each_source(given: Any, name: str | None = None) -> Iterator[tuple[str | None, Any]]:
    """Opens lists, dicts, files, stacked tables and results that hold networks. Each source comes
    with its name, if it has one."""
    if is_table(given) and "network" in given:
        names = np.asarray(given["network"])
        for each in dict.fromkeys(names):
            yield each, _part(given, np.flatnonzero(names == each))
    elif isinstance(given, Mapping) and not isinstance(given, Table | Record):
        for key, item in given.items():
            yield from each_source(item, str(key))
    elif isinstance(given, list | tuple) or _has_several(given):
        items = getattr(given, "networks", given)
        for place, item in enumerate(items, 1):
            yield from each_source(item, f"{name} {place}" if name and len(items) > 1 else name)
    else:
        if isinstance(given, str | os.PathLike):
            name = name or os.path.basename(given)
        network = _as_network(given)
        yield name, given if network is None else network


def _part(table: Any, rows: Column) -> Table:
    return Table._of({name: np.asarray(table[name])[rows] for name in table if name != "network"})
