"""A graph's nodes and edges as tables, and as objects of NetworkX, igraph, SciPy and pandas.
Each of those is imported only when it is used.

Edges carry the attributes sign ("+", "-", "+-" or "?"), weight and multiplicity.
"""

from __future__ import annotations

import functools
from collections.abc import Iterable
from typing import Any

import numpy as np

from ._measures import Measures
from ._native import get
from .errors import ArgumentError
from .table import Column, Table, data_frame

Node = int | str

SIGN_SYMBOLS = ("?", "+", "-", "+-")


def _edge_attributes(graph: Exports) -> tuple[Column, Column, dict[str, Column]]:
    columns = dict(graph.edges())
    if "sign" in columns:
        columns["sign"] = np.array(SIGN_SYMBOLS, object)[columns["sign"]]
    return columns.pop("source"), columns.pop("target"), columns


def _lists(columns: dict[str, Column]) -> dict[str, list[Any]]:
    return {name: column.tolist() for name, column in columns.items()}


def _dicts(columns: dict[str, Column], count: int) -> list[dict[str, Any]]:
    """A dict for each row, without its NaNs."""
    lists = _lists(columns).items()
    return [{name: cells[i] for name, cells in lists if cells[i] == cells[i]} for i in range(count)]


class Exports(Measures):
    """The methods that Graph inherits to list and to hand on its nodes and edges."""

    @property
    def directed(self) -> bool:
        """Whether edges have a direction."""
        return bool(get("graph_is_directed", self))

    @functools.cached_property
    def names(self) -> Column:
        """The name of each node."""
        return self.nodes()["name"]

    def nodes(self) -> Table:
        """A row for each node. Columns: name; type if directed; and what its model records."""
        return Table(self._measure("graph_nodes"))

    def edges(self) -> Table:
        """A row for each edge, self-loops last. Columns: source and target, which are node numbers;
        and sign, weight and multiplicity if the graph has them."""
        return Table(self._measure("graph_edges"))

    def find(self, name: str) -> int:
        """The number of the node with this name."""
        return int(self._measure("graph_find_node", name))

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

    def to_networkx(self) -> Any:
        """A DiGraph or Graph on the names, with the attributes of nodes() and edges()."""
        import networkx

        made = networkx.DiGraph() if self.directed else networkx.Graph()
        nodes = dict(self.nodes())
        names = nodes.pop("name")
        made.add_nodes_from(zip(names, _dicts(nodes, len(names))))
        sources, targets, attributes = _edge_attributes(self)
        made.add_edges_from(zip(names[sources], names[targets], _dicts(attributes, len(sources))))
        return made

    def to_igraph(self) -> Any:
        """An igraph Graph with the same numbers, and the attributes of nodes() and edges()."""
        import igraph

        sources, targets, attributes = _edge_attributes(self)
        return igraph.Graph(
            n=self.node_count,
            edges=list(zip(sources.tolist(), targets.tolist())),
            directed=self.directed,
            vertex_attrs=_lists(dict(self.nodes())),
            edge_attrs=_lists(attributes),
        )

    def to_scipy(self, values: str | None = None) -> Any:
        """A sparse array with a row for each source. It holds ones, or else the "weight" or
        "multiplicity" of each edge."""
        import scipy.sparse

        if values not in (None, "weight", "multiplicity"):
            raise ArgumentError(f"values must be 'weight', 'multiplicity' or None, not {values!r}")
        rows, columns, attributes = _edge_attributes(self)
        if values == "weight" and values not in attributes:
            raise ArgumentError("the graph has no weights")
        data = attributes.get(values or "", np.ones(len(rows), np.int64))
        if not self.directed:
            apart = rows != columns
            rows, columns = np.append(rows, columns[apart]), np.append(columns, rows[apart])
            data = np.append(data, data[apart])
        return scipy.sparse.csr_array((data, (rows, columns)), shape=(self.node_count,) * 2)

    def to_pandas(self) -> Any:
        """A data frame of edges() with names for numbers. It leaves out isolated nodes."""
        sources, targets, attributes = _edge_attributes(self)
        ends = {"source": self.names[sources], "target": self.names[targets]}
        return data_frame(ends | attributes)
