"""The vertex-based motif network."""

from __future__ import annotations

from typing import Any, Generic, TypeVar

from ._contents import Node
from ._exports import Exports
from ._measures import DOWNLINK_TYPES, DownlinkType, enum_value
from ._native import get
from ._results import Value
from .context import call, run
from .table import Record, Table, make_options, record_of

_Graph = TypeVar("_Graph", bound=Exports)


class VMN(Value, Generic[_Graph]):
    """A network whose nodes are the downlinks of a graph, numbered from 0. Two are linked, with the
    number of nodes that they share as the weight. The links are implicit and take no memory."""

    def __init__(self, graph: _Graph, type: DownlinkType = "all") -> None:
        self._handle = run("vmn_new", graph, enum_value(DOWNLINK_TYPES, type))
        self._graph = graph
        self._type = type

    def __len__(self) -> int:
        return int(get("vmn_downlink_count", self))

    def summary(self) -> Record:
        """The numbers of downlinks, of links, and of links of each weight."""
        return record_of(run("vmn_summary", self))

    def downlinks(self, first: int = 0, count: int | None = None) -> Table:
        """All downlinks, or `count` from `first` on, with members, type, strength and degree."""
        return Table(run("vmn_downlinks", self, first, len(self) if count is None else count))

    def find(self, root: Node, leaf_1: Node, leaf_2: Node) -> int:
        """The number of the downlink with these nodes, given by name or number."""
        return int(call("vmn_find", self, *self._graph._numbers([root, leaf_1, leaf_2])))

    def strength(self, downlink: int) -> int:
        """The total weight of a downlink's links."""
        return int(call("vmn_strength", self, downlink))

    def degree(self, downlink: int) -> int:
        """The number of a downlink's links."""
        return int(call("vmn_degree", self, downlink))

    def neighbors(self, downlink: int) -> Table:
        """The downlinks that share a node with this one. Columns: downlink, weight."""
        return Table(run("vmn_neighbors", self, downlink))

    def strength_distribution(self) -> Table:
        """The strengths that occur. Columns: strength, downlinks, probability, at_least."""
        return Table(run("vmn_strength_distribution", self))

    def degree_distribution(self) -> Table:
        """The degrees that occur. Columns: degree, downlinks, probability, at_least."""
        return Table(run("vmn_degree_distribution", self))

    def to_graph(self, **options: Any) -> _Graph:
        """The explicit, weighted graph. Past ``max_links`` it raises LimitError.
        See ``netgrow.options("vmn")``."""
        return self._graph._of(run("vmn_graph", self, make_options("vmn", options)))

    def __reduce__(self) -> tuple[Any, ...]:
        return VMN, (self._graph, self._type)

    def __repr__(self) -> str:
        kind = "" if self._type == "all" else f"{self._type} "
        return f"<VMN: {len(self):,} {kind}downlinks>"
