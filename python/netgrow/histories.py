"""The events of a growth."""

from __future__ import annotations

import csv
import io
import os
from collections.abc import Iterable, Sequence
from typing import Any

from ._native import Handle, encode
from ._results import Value
from ._statistics import Statistics, selection
from .context import run
from .graph import Graph
from .table import FilePath, Table, make_options


def _name(node: Any) -> str:
    return node if isinstance(node, str) else "" if node is None else f"n{node:d}"


def _unpickle(text: bytes, network: Graph) -> History:
    replayed = History._of(run("history_read_memory", text, len(text), network.directed))
    replayed.network = network
    return replayed


class History(Value):
    """The events of a growth: from ``netgrow.history()``, from a file, or of a model of your own.

    Args:
        events: in order, each ``(step, "born", node, parent)``, where the parent may be None or
            left out, or ``(step, "linked", a, b)`` or ``(step, "unlinked", a, b)``. A node is a
            name or a number.
        directed: whether each edge runs from a to b.

    Attributes:
        network: as it is at the end, with its births.
    """

    def __init__(self, events: Iterable[Sequence[Any]], *, directed: bool) -> None:
        text = io.StringIO()
        table = csv.writer(text, delimiter="\t", quoting=csv.QUOTE_NONNUMERIC)
        table.writerow(["step", "event", "a", "b"])
        table.writerows([step, event, *map(_name, nodes)] for step, event, *nodes in events)
        data = encode(text.getvalue())
        self._adopt(run("history_read_memory", data, len(data), bool(directed)))

    @classmethod
    def _of(cls, handle: Handle) -> History:
        made = cls.__new__(cls)
        made._adopt(handle)
        return made

    def _adopt(self, handle: Handle) -> None:
        self._handle, self.network = handle, Graph._of(handle)

    def events(self) -> Table:
        """A row for each event, with step, event, a and b. Its save() writes the events file."""
        return Table(run("history_events", self._handle))

    def at(self, step: int) -> Graph:
        """The network at the end of a step, with births, and without signs or multiplicities."""
        return Graph._of(run("history_at", self._handle, step))

    def series(
        self, statistics: Statistics = None, *, points: int | None = None, seed: int = 0
    ) -> Table:
        """Statistics, as for Graph.stats(), at `points` evenly spaced steps.
        See ``netgrow.options("series")``."""
        asked = {"statistics": selection(statistics, Graph), "points": points}
        return Table(run("history_series", self._handle, make_options("series", asked), seed))

    def __reduce__(self) -> tuple[Any, ...]:
        return _unpickle, (encode(self.events().format("tsv")), self.network)

    def __repr__(self) -> str:
        return f"<History of {self.network!r}>"


def read_history(path: FilePath, *, directed: bool | None = None) -> History:
    """Reads an events file. By default it is undirected if each edge names its later end first."""
    return History._of(run("history_read", os.fsencode(path), -1 if directed is None else directed))
