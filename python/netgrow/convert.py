"""Graphs from NetworkX, igraph, SciPy and pandas, with the attributes of edges and nodes."""

from __future__ import annotations

from collections.abc import Collection, Iterable
from typing import Any, Literal

import numpy as np

from ._frames import has_labels, is_frame
from .errors import ArgumentError
from .graph import Graph, Sign
from .table import Table


def _assemble(
    edges: Any,
    directed: bool,
    names: Any,
    attributes: dict[str, list[Any]],
    of_nodes: dict[Any, list[Any]],
) -> Graph:
    """None marks an edge or a node without a value."""

    def filled(name: str, missing: Any) -> list[Any] | None:
        values = attributes.get(name, [])
        if all(value is None for value in values):
            return None
        return [missing if value is None else value for value in values]

    return Graph(
        edges,
        directed=directed,
        nodes=names,
        signs=filled("sign", "?"),
        weights=filled("weight", np.nan),
        multiplicities=filled("multiplicity", 1),
        attributes=of_nodes,
    )


def _find(wanted: Any, keys: Collection[Any]) -> Any:
    """The key itself, or else the one that differs only in case or by spaces; or None."""
    if wanted in keys or not isinstance(wanted, str):
        return wanted if wanted in keys else None
    alike = [key for key in keys if str(key).strip().lower() == wanted.lower()]
    if len(alike) > 1:
        raise ArgumentError(f"both {alike[0]!r} and {alike[1]!r} could be the {wanted}")
    return alike[0] if alike else None


def _attribute_keys(keys: Collection[Any], **given: Any) -> dict[str, Any]:
    """Under which of the keys each attribute of an edge stands, of those that are there."""
    found = {name: given.get(name) for name in ("sign", "weight", "multiplicity")}
    found = {name: _find(name, keys) if key is None else key for name, key in found.items()}
    return {name: key for name, key in found.items() if key is not None}


def from_networkx(graph: Any) -> Graph:
    """From any NetworkX graph, with all attributes of its nodes, and the sign and weight of its
    edges. A node's name is str(node); parallel edges become a multiplicity."""
    number = {node: i for i, node in enumerate(graph)}
    edges = list(graph.edges(data=True))
    keys = _attribute_keys({key: None for _, _, data in edges for key in data})
    nodes = [data for _, data in graph.nodes(data=True)]
    node_keys = {key: None for data in nodes for key in data}
    return _assemble(
        [(number[source], number[target]) for source, target, _ in edges],
        graph.is_directed(),
        map(str, graph),
        {name: [data.get(key) for _, _, data in edges] for name, key in keys.items()},
        {key: [data.get(key) for data in nodes] for key in node_keys},
    )


def from_igraph(graph: Any) -> Graph:
    """From an igraph Graph, with the names and all other attributes of its vertices, and the sign
    and weight of its edges."""
    named = "name" in graph.vs.attributes()
    return _assemble(
        graph.get_edgelist(),
        graph.is_directed(),
        map(str, graph.vs["name"]) if named else graph.vcount(),
        {name: graph.es[key] for name, key in _attribute_keys(graph.es.attributes()).items()},
        {key: graph.vs[key] for key in graph.vs.attributes() if key != "name"},
    )


def _name(cell: Any) -> str:
    """pandas makes 1.0 of the 1 in a column that once had a gap."""
    whole = isinstance(cell, float | np.floating) and float(cell).is_integer()
    return str(int(cell) if whole else cell)


def _labelled_entries(frame: Any) -> tuple[Any, list[str] | None]:
    """The cells of a data frame with a row and a column for each label, and those labels. A side
    that is only numbered from 0 takes the labels of the other, and an empty cell is no edge."""
    import scipy.sparse

    try:
        entries = scipy.sparse.coo_array(np.where(frame.isna(), 0, frame).astype(float))
    except (TypeError, ValueError):
        raise ArgumentError(
            "the cells of a matrix must be numbers; move its labels to the index with set_index, "
            "or give a list of edges to from_pandas"
        ) from None
    sides = [list(map(_name, side)) for side in (frame.index, frame.columns)]
    labelled = [side for side in sides if side != list(map(str, range(len(side))))]
    if not labelled:
        return entries, None
    if len(labelled) == 1 and not set(sides[0]) & set(sides[1]):
        return entries, labelled[0]
    if any(len(set(side)) < len(side) for side in sides):
        raise ArgumentError("a label of the matrix stands twice on one side")
    number = {name: i for i, name in enumerate(dict.fromkeys(sides[0] + sides[1]))}
    places = entries.row, np.array([number[name] for name in sides[1]])[entries.col]
    return scipy.sparse.coo_array((entries.data, places), (len(number),) * 2), list(number)


def from_scipy(
    matrix: Any,
    *,
    directed: bool = True,
    names: Iterable[str] | None = None,
    values: Literal["weight", "sign"] = "weight",
) -> Graph:
    """From a square matrix, sparse or dense, with a row for each source.

    Each entry but 0 is an edge, and its weight unless all are 1. For an undirected graph the matrix
    may be symmetric or a triangle. A pandas DataFrame goes by the labels of its rows and columns,
    which need not be the same.

    With ``values="sign"`` a positive entry activates and a negative one represses, and a 0 that a
    sparse matrix stores is an edge without a known sign, as in ``Graph.to_scipy("sign")``.
    """
    import scipy.sparse

    if values not in ("weight", "sign"):
        raise ArgumentError(f"values must be 'weight' or 'sign', not {values!r}")
    if hasattr(matrix, "columns"):
        matrix, labels = _labelled_entries(matrix)
        if labels is not None and names is not None and list(names) != labels:
            raise ArgumentError("the matrix has labels, and the names are not those")
        names = names if labels is None else labels
    entries = scipy.sparse.coo_array(matrix, copy=True)
    size = entries.shape[0]
    listed = None if names is None else list(names)
    if entries.shape[1] != size or (listed is not None and len(listed) != size):
        raise ArgumentError(f"the matrix must be square, with a name a row, not {entries.shape}")
    entries.sum_duplicates()
    if values == "weight":
        entries.eliminate_zeros()
    if not directed and np.any(entries.row < entries.col) and np.any(entries.row > entries.col):
        if (entries != entries.T).nnz:
            raise ArgumentError("the matrix of an undirected graph must be symmetric or a triangle")
        entries = scipy.sparse.triu(entries)
    signs = np.select([entries.data > 0, entries.data < 0], [Sign.ACTIVATION, Sign.REPRESSION])
    return Graph(
        np.column_stack([entries.row, entries.col]),
        directed=directed,
        nodes=size if listed is None else listed,
        signs=signs.tolist() if values == "sign" else None,
        weights=None if values == "sign" or np.all(entries.data == 1) else entries.data,
    )


def _cells(column: Any) -> list[Any]:
    cells: list[Any] = column.tolist()
    for gap in np.flatnonzero(column.isna()):
        cells[gap] = None
    return cells


def _numbered_ends(columns: list[Any], first: list[str]) -> tuple[Any, list[str]]:
    """The rows as pairs of numbers, and the names: `first`, then the rest as they appear."""
    coded = [column.factorize() for column in columns]
    labels = np.array([_name(cell) for _, cells in coded for cell in cells.tolist()], object)
    codes = np.column_stack([coded[0][0], coded[1][0] + len(coded[0][1])])
    appearing = labels[np.argsort(np.unique(codes, return_index=True)[1])].tolist()
    listed = set(first)
    if first and appearing and listed.isdisjoint(appearing):
        raise ArgumentError(
            f"no edge has any of the nodes, whose first is {first[0]!r}; make their names the index"
        )
    names = first + [name for name in dict.fromkeys(appearing) if name not in listed]
    number = {name: i for i, name in enumerate(names)}
    return np.array([number[label] for label in labels], np.int32)[codes], names


def _listed_nodes(nodes: Any) -> tuple[list[str], dict[Any, list[Any]]]:
    """Their names, and their attributes."""
    if isinstance(nodes, Table):
        nodes = nodes.to_pandas()
    elif hasattr(nodes, "iloc") and not is_frame(nodes) and has_labels(nodes.index):
        nodes = nodes.to_frame()
    if not is_frame(nodes):
        return list(map(_name, nodes)), {}
    by_index = has_labels(nodes.index) or nodes.shape[1] == 0
    key = None if by_index else _find("name", nodes.columns) or nodes.columns[0]
    names = nodes.index if by_index else nodes[key]
    if names.isna().any():
        raise ArgumentError("a name is missing in the table of nodes")
    others = {label: _cells(nodes[label]) for label in nodes.columns if by_index or label != key}
    return list(map(_name, names.tolist())), others


def from_pandas(
    frame: Any,
    source: Any = "source",
    target: Any = "target",
    *,
    directed: bool = True,
    sign: Any = None,
    weight: Any = None,
    nodes: Any = None,
) -> Graph:
    """From a data frame with a row for each edge. The cells of `source` and `target` become names.
    Columns called sign, weight and multiplicity, in any case, are used, unless `sign` or `weight`
    names another. read() takes a data frame too, and finds its columns by itself.

    `nodes` is a data frame with a row for each node, or a list of names. Its index has the names,
    or else its column "name" or its first; the other columns become attributes. These nodes come
    first, even if they have no edge.
    """

    def column(wanted: Any) -> Any:
        if (key := _find(wanted, frame.columns)) is None:
            raise ArgumentError(
                f"no column {wanted!r}; there are {', '.join(map(str, frame))}. "
                "Name the right one, or let read() find the columns"
            )
        return frame[key]

    for end in source, target:
        if column(end).isna().any():
            raise ArgumentError(f"column {end!r} has missing values")
    attributes = {
        name: _cells(column(key))
        for name, key in _attribute_keys(frame.columns, sign=sign, weight=weight).items()
    }
    listed, of_nodes = _listed_nodes([] if nodes is None else nodes)
    ends, names = _numbered_ends([column(source), column(target)], listed)
    of_nodes = {key: cells + [None] * (len(names) - len(listed)) for key, cells in of_nodes.items()}
    return _assemble(ends, directed, names, attributes, of_nodes)
