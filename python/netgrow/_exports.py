"""A graph as HTML for a notebook, and as objects of NetworkX, igraph, SciPy and pandas.
Each of those is imported only when it is used.

Edges carry the attributes sign ("+", "-", "+-" or "?"), weight and multiplicity.
"""

from __future__ import annotations

from collections import Counter
from typing import Any

import numpy as np

from . import _html
from ._contents import SIGN_NUMBERS, Contents
from .errors import ArgumentError
from .table import Column, data_frame, is_gap

SIGN_SYMBOLS = ("?", "+", "-", "+-")
_EDGES_SHOWN = 5


def _edge_attributes(graph: Exports) -> tuple[Column, Column, dict[str, Column]]:
    columns = dict(graph.edges())
    if "sign" in columns:
        columns["sign"] = np.array(SIGN_SYMBOLS, object)[columns["sign"]]
    return columns.pop("source"), columns.pop("target"), columns


def _lists(columns: dict[Any, Column]) -> dict[Any, list[Any]]:
    return {name: column.tolist() for name, column in columns.items()}


def _dicts(columns: dict[Any, Column], count: int) -> list[dict[Any, Any]]:
    """A dict for each row, without its gaps."""
    lists = _lists(columns).items()
    return [{name: cells[i] for name, cells in lists if not is_gap(cells[i])} for i in range(count)]


class Exports(Contents):
    """The methods that Graph inherits to show and to hand on its nodes and edges."""

    def _node_attributes(self) -> dict[Any, Column]:
        """All but the names. The user's keep their keys, and come before the library's."""
        columns = dict(self._library_nodes())
        del columns["name"]
        return columns | dict(self._attributes)

    def to_networkx(self) -> Any:
        """A DiGraph or Graph on the names, with the attributes of nodes() and edges()."""
        import networkx

        made = networkx.DiGraph() if self.directed else networkx.Graph()
        names = self.names
        made.add_nodes_from(zip(names, _dicts(self._node_attributes(), len(names))))
        sources, targets, attributes = _edge_attributes(self)
        made.add_edges_from(zip(names[sources], names[targets], _dicts(attributes, len(sources))))
        return made

    def to_igraph(self) -> Any:
        """An igraph Graph with the same numbers, and the attributes of nodes() and edges()."""
        import igraph

        nodes = {str(key): column for key, column in self._node_attributes().items()}
        if "name" in nodes:
            nodes["given_name"] = nodes.pop("name")
        sources, targets, attributes = _edge_attributes(self)
        return igraph.Graph(
            n=self.node_count,
            edges=list(zip(sources.tolist(), targets.tolist())),
            directed=self.directed,
            vertex_attrs=_lists({"name": self.names} | nodes),
            edge_attrs=_lists(attributes),
        )

    def to_scipy(self, values: str | None = None) -> Any:
        """A sparse array with a row for each source, in the order of ``names``. It holds ones, or
        else the "weight", "multiplicity" or "sign" of each edge. A sign is 1 or -1, and a stored 0
        for an edge that does both or has no known sign."""
        import scipy.sparse

        if values not in (None, "sign", "weight", "multiplicity"):
            raise ArgumentError(
                f"values must be 'sign', 'weight', 'multiplicity' or None, not {values!r}"
            )
        edges = self.edges()
        if values in ("sign", "weight") and values not in edges:
            raise ArgumentError(f"the graph has no {values}s")
        rows, columns = edges["source"], edges["target"]
        data = (
            np.array(edges[values]) if values and values in edges else np.ones(len(rows), np.int64)
        )
        data = SIGN_NUMBERS[data] if values == "sign" else data
        if not self.directed:
            apart = rows != columns
            rows, columns = np.append(rows, columns[apart]), np.append(columns, rows[apart])
            data = np.append(data, data[apart])
        return scipy.sparse.csr_array((data, (rows, columns)), shape=(self.node_count,) * 2)

    def to_pandas(self) -> Any:
        """A data frame of edges() with names for numbers. The nodes, with their attributes and
        those that have no edge, are in ``nodes().to_pandas()``; from_pandas() takes both."""
        sources, targets, attributes = _edge_attributes(self)
        ends = {"source": self.names[sources], "target": self.names[targets]}
        return data_frame(ends | attributes)

    def _repr_html_(self) -> str:
        sources, targets, attributes = _edge_attributes(self)
        lines = [repr(self)[1:-1]]
        if counts := Counter(attributes.get("sign", np.empty(0)).tolist()):
            words = {"+": "activating", "-": "repressing", "+-": "dual", "?": "unknown"}
            kinds = (f"{counts[sign]:,} {word}" for sign, word in words.items() if counts[sign])
            loops = ", self-loops included" if len(sources) > self.edge_count else ""
            lines.append(f"Signs{loops}: {', '.join(kinds)}")
        if keys := list(self._node_attributes()):
            lines.append(f"Attributes of nodes: {', '.join(map(str, keys))}")
        first = {name: column[:_EDGES_SHOWN] for name, column in attributes.items()}
        ends = self.names[sources[:_EDGES_SHOWN]], self.names[targets[:_EDGES_SHOWN]]
        rows = list(zip(*ends, *_lists(first).values()))
        more = "... to_pandas() lists all edges" * (len(sources) > _EDGES_SHOWN)
        table = _html.table(["source", "target", *first], rows) if rows else ""
        return _html.block(_html.paragraph("\n".join(lines)), table, _html.paragraph(more))
