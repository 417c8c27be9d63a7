"""Graphs from NetworkX, igraph, SciPy and pandas, with signs, weights and multiplicities."""

from __future__ import annotations

from collections.abc import Collection, Iterable
from typing import Any

import numpy as np

from .errors import ArgumentError
from .graph import Graph


def _assemble(edges: Any, directed: bool, names: Any, attributes: dict[str, list[Any]]) -> Graph:
    """In `attributes`, None marks an edge without a value."""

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
    """From any NetworkX graph. A node's name is str(node); parallel edges become a multiplicity."""
    number = {node: i for i, node in enumerate(graph)}
    edges = list(graph.edges(data=True))
    keys = _attribute_keys({key: None for _, _, data in edges for key in data})
    return _assemble(
        [(number[source], number[target]) for source, target, _ in edges],
        graph.is_directed(),
        map(str, graph),
        {name: [data.get(key) for _, _, data in edges] for name, key in keys.items()},
    )


def from_igraph(graph: Any) -> Graph:
    """From an igraph Graph, with the names of its vertices if it has them."""
    named = "name" in graph.vs.attributes()
    return _assemble(
        graph.get_edgelist(),
        graph.is_directed(),
        map(str, graph.vs["name"]) if named else graph.vcount(),
        {name: graph.es[key] for name, key in _attribute_keys(graph.es.attributes()).items()},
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


def from_scipy(matrix: Any, *, directed: bool = True, names: Iterable[str] | None = None) -> Graph:
    """From a square matrix, sparse or dense, with a row for each source.

    Each entry but 0 is an edge, and its weight unless all are 1. For an undirected graph the matrix
    may be symmetric or a triangle. A pandas DataFrame goes by the labels of its rows and columns,
    which need not be the same.
    """
    import scipy.sparse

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
    entries.eliminate_zeros()
    if not directed and np.any(entries.row < entries.col) and np.any(entries.row > entries.col):
        if (entries != entries.T).nnz:
            raise ArgumentError("the matrix of an undirected graph must be symmetric or a triangle")
        entries = scipy.sparse.triu(entries)
    return Graph(
        np.column_stack([entries.row, entries.col]),
        directed=directed,
        nodes=size if listed is None else listed,
        weights=None if np.all(entries.data == 1) else entries.data,
    )


def from_pandas(
    frame: Any,
    source: Any = "source",
    target: Any = "target",
    *,
    directed: bool = True,
    sign: Any = None,
    weight: Any = None,
) -> Graph:
    """From a data frame with a row for each edge. The cells of `source` and `target` become names.
    Columns called sign, weight and multiplicity, in any case, are used, unless `sign` or `weight`
    names another."""

    def column(wanted: Any) -> Any:
        if (key := _find(wanted, frame.columns)) is None:
            raise ArgumentError(f"no column {wanted!r}; there are {', '.join(map(str, frame))}")
        return frame[key]

    for end in source, target:
        if column(end).isna().any():
            raise ArgumentError(f"column {end!r} has missing values")
    edges = zip(map(_name, column(source).tolist()), map(_name, column(target).tolist()))
    attributes = {
        name: [None if gap else cell for cell, gap in zip(column(key).tolist(), column(key).isna())]
        for name, key in _attribute_keys(frame.columns, sign=sign, weight=weight).items()
    }
    return _assemble(edges, directed, None, attributes)
