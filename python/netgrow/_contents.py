"""Looking into a graph: its nodes, edges and neighbours, and whether it equals another."""

from __future__ import annotations

import functools
import hashlib
from collections.abc import Iterable, Mapping
from typing import Any

import numpy as np

from ._measures import DIRECTIONS, Direction, Measures, enum_value
from ._native import encode, frozen, get, view
from .context import call
from .errors import ArgumentError
from .table import Column, Table

Node = int | str

SIGN_NUMBERS = np.array([0, 1, -1, 0])  # of each Sign


class Contents(Measures):
    """The methods that Graph inherits to list and to look up its nodes and edges."""

    _attributes: Mapping[Any, Column] = {}  # the user's, which the library does not know

    @property
    def directed(self) -> bool:
        """Whether edges have a direction."""
        return bool(get("graph_is_directed", self))

    @functools.cached_property
    def names(self) -> Column:
        """The name of each node."""
        return self._library_nodes()["name"]

    def _library_nodes(self) -> Table:
        return Table(self._measure("graph_nodes"))

    def nodes(self) -> Table:
        """A row for each node. Columns: name; type if directed; what its model records; and your
        own attributes. One of yours that has the name of such a column gets "given_" before it."""
        table = self._library_nodes()
        if not self._attributes:
            return table
        columns = dict(table)
        for key, column in self._attributes.items():
            name = str(key)
            while name in columns:
                name = f"given_{name}"
            columns[name] = column
        return Table._of(columns)

    def edges(self) -> Table:
        """A row for each edge, self-loops last. Columns: source and target, which are node numbers;
        and sign, weight and multiplicity if the graph has them. A sign is the number of a Sign,
        so repression is 2; ``signs`` has +1 and -1, and to_pandas() has names."""
        return Table(self._measure("graph_edges"))

    @property
    def signs(self) -> Column | None:
        """For each row of edges() and to_pandas(): 1 if it activates, -1 if it represses, and 0 if
        it does both or its sign is unknown. None if the graph has no signs."""
        edges = self.edges()
        return frozen(SIGN_NUMBERS[edges["sign"]]) if "sign" in edges else None

    def find(self, name: str) -> int:
        """The number of the node with this name."""
        try:
            return int(self._measure("graph_find_node", name))
        except ArgumentError as error:
            alike = [own for own in self.names if own.lower() == name.strip().lower()]
            if not alike:
                raise
            raise ArgumentError(f"{error}, but it has {' and '.join(map(repr, alike))}") from None

    def _numbers(self, nodes: Iterable[Node]) -> list[int]:
        return [self._number_of(node) for node in nodes]

    @functools.cached_property
    def _index(self) -> dict[str, int]:
        return {name: number for number, name in enumerate(self.names)}

    def _number_of(self, node: Node) -> int:
        if isinstance(node, bool | np.bool_):
            raise ArgumentError(f"a node is a name or a number, not {node}")
        if not isinstance(node, str):
            return node
        return self._index[node] if node in self._index else self.find(node)

    def __contains__(self, item: object) -> bool:
        """Whether there is a node of this name or number, or an edge (source, target)."""
        if isinstance(item, tuple) and len(item) == 2:
            if any(isinstance(end, tuple) or end not in self for end in item):
                return False
            source, target = self._numbers(item)
            return (
                source in self._looped if source == target else target in self._row(source, "out")
            )
        if isinstance(item, int | np.integer) and not isinstance(item, bool):
            return bool(0 <= item < self.node_count)
        return isinstance(item, str) and item in self._index

    @functools.cached_property
    def _looped(self) -> frozenset[int]:
        return frozenset(self.edges()["source"][self.edge_count :].tolist())

    def adjacency(self, direction: Direction = "out") -> tuple[Column, Column]:
        """The offsets and neighbours of the compressed rows, without self-loops and not copied."""
        starts, ends = call("graph_adjacency", self, enum_value(DIRECTIONS, direction))
        offsets = view(self._handle, starts, np.int64, self.node_count + 1)
        return offsets, view(self._handle, ends, np.int32, int(offsets[-1]))

    def _row(self, number: int, direction: Direction) -> Column:
        offsets, neighbors = self.adjacency(direction)
        found: Column = neighbors[offsets[number] : offsets[number + 1]]
        return found

    def neighbors(self, node: Node, direction: Direction = "out", *, names: bool = False) -> Column:
        """A node's targets, or with "in" its regulators, or with "total" both, without the node
        itself. They come as numbers, ascending, or with ``names=True`` as names."""
        (number,) = self._numbers([node])
        if not 0 <= number < self.node_count:
            raise ArgumentError(f"there is no node {number} among {self.node_count}")
        if direction == "total":
            found = np.union1d(self._row(number, "out"), self._row(number, "in"))
        else:
            found = self._row(number, direction)
        listed: Column = self.names[found] if names else found
        return listed

    @functools.cached_property
    def _digest(self) -> bytes:
        """Of the names and the edges, both in the order of the names."""
        order = np.array(sorted(range(self.node_count), key=self.names.tolist().__getitem__), int)
        digest = hashlib.blake2b(b"\0".join(map(encode, self.names[order])))
        columns, place = dict(self.edges()), np.argsort(order)
        ends = np.array([place[columns.pop("source")], place[columns.pop("target")]])
        ends = ends if self.directed else np.sort(ends, axis=0)
        pairs = ends[0] * self.node_count + ends[1]
        by_pair = np.argsort(pairs)
        for name, column in {"pair": pairs, **columns}.items():
            # A NaN and a zero each have several forms, and no weight is infinite.
            plain = np.where(column == column, column + 0, np.inf) if name == "weight" else column
            digest.update(name.encode() + plain[by_pair].tobytes())
        return digest.digest()

    def __eq__(self, other: object) -> bool:
        """Whether both have the same direction, names and edges, with the same signs, weights and
        multiplicities. The order of the nodes, their attributes and the origin do not count."""
        if not isinstance(other, Contents):
            return NotImplemented
        sizes = [(g.directed, g.node_count, g.edge_count) for g in (self, other)]
        return self is other or (sizes[0] == sizes[1] and self._digest == other._digest)

    def __hash__(self) -> int:
        return hash(self._digest)
