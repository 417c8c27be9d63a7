"""Networks."""

from __future__ import annotations

import enum
import itertools
import os
import warnings
from collections.abc import Iterable, Mapping, Sequence
from typing import IO, Any

import numpy as np
from numpy.typing import ArrayLike

from . import _native
from ._attributes import columns_of, take_history
from ._contents import Node
from ._exports import SIGN_SYMBOLS, Exports
from ._frames import is_frame
from ._measures import DownlinkType, NodeValue
from ._native import Handle, get
from ._results import same
from .context import choose_seed, run
from .errors import ArgumentError, WriteWarning
from .laws import PowerLaw, powerlaw
from .table import Column, FilePath, Record, Table, check_options, make_options, record_of
from .vmn import VMN


class Sign(enum.IntEnum):
    """The effect of a regulator."""

    UNKNOWN = 0
    ACTIVATION = 1
    REPRESSION = 2
    DUAL = 3


_SIGNS: dict[Any, int] = {-1: Sign.REPRESSION, "": Sign.UNKNOWN} | {
    spelling: sign for sign in Sign for spelling in (sign, sign.name.lower(), SIGN_SYMBOLS[sign])
}


def _is_missing(cell: Any) -> bool:
    """None, NaN, a masked cell or pandas' NA: the last two give no bool when they are compared."""
    unequal = cell != cell
    return cell is None or not isinstance(unequal, bool | np.bool_) or bool(unequal)


def _sign_value(sign: Any) -> int:
    if type(sign) in (str, int) and sign in _SIGNS:  # the usual case, and the quick one
        return _SIGNS[sign]
    if _is_missing(sign):
        return Sign.UNKNOWN
    try:
        return _SIGNS[sign.lower() if isinstance(sign, str) else sign]
    except KeyError:
        raise ArgumentError(f"a sign is +, -, +-, ?, 1, -1 or a Sign, not {sign!r}") from None


def _missing_as_nan(values: Any) -> Any:
    if _native.has_masked(values):
        return np.where(values.mask, np.nan, values.data)
    if values is None or (array := np.asarray(values)).dtype != object or array.ndim != 1:
        return values
    return [np.nan if _is_missing(value) else value for value in array]


def _number_ends(edges: Any, names: list[str] | None) -> tuple[Column, list[str] | None]:
    """The edges as pairs of node numbers, and the names if the edges or the caller gave any."""
    if is_frame(edges) or hasattr(edges, "is_directed"):
        raise TypeError(f"edges must be pairs, not a {type(edges).__name__}; {_native.TO_CONVERT}")
    pairs: Any = edges if isinstance(edges, np.ndarray) else list(edges)
    if len(pairs) == 0:
        return np.empty((0, 2), np.int32), names
    named = isinstance(pairs[0][0], str)
    if _native.has_masked(pairs):
        raise ArgumentError("edges must have no masked value")
    ends = np.asarray(pairs, object if named else None)
    if ends.ndim != 2 or ends.shape[1] != 2:
        raise ArgumentError("edges must be pairs of a source and a target")
    if not named:
        return _native.checked_array(ends.ravel(), np.int32, "node numbers").reshape(-1, 2), names
    flat = ends.ravel().tolist()
    names = list(dict.fromkeys(flat)) if names is None else names
    number = {name: i for i, name in enumerate(names)}
    try:
        return np.array([number[name] for name in flat], np.int32).reshape(-1, 2), names
    except KeyError as error:
        raise ArgumentError(f"an edge names {error}, which is not among the nodes") from None


def _build(
    directed: bool, nodes: int | Sequence[str], edges: dict[str, Any], history: Sequence[Any] = ()
) -> Handle:
    """`edges` has the columns of Graph.edges(), and `history` the rest of what growth leaves."""
    columns = [edges.get(name) for name in ("source", "target", "sign", "weight", "multiplicity")]
    count = len(edges["source"])
    if any(column is not None and len(column) != count for column in columns):
        raise ArgumentError(f"signs, weights and multiplicities need {count} values, one an edge")
    if isinstance(nodes, int) and not history and all(column is None for column in columns[2:]):
        graph: Handle = run("graph_new", directed, nodes, count, *columns[:2])
        return graph
    size, names = (nodes, None) if isinstance(nodes, int) else (len(nodes), nodes)
    builder = run("builder_new", directed, size, names)
    run("builder_add_edges", builder, count, *columns)
    if history:
        run("builder_set_history", builder, *history[:3])
    if history[3:]:
        run("builder_set_groups", builder, *history[3:])
    graph = run("builder_build", builder)
    return graph


def _unpickle(*parts: Any) -> Graph:
    """Pickles that releases before 0.3 stored name this."""
    return Graph._of(_build(*parts))


class Graph(Exports):
    """An immutable network, whose nodes have numbers from 0 and names.

    A repeated edge is kept once, with its multiplicity. In a directed graph a TF is a node with an
    edge to another node, and a gene is any other.

    ``"crp" in graph`` asks for a node, and ``("crp", "araB") in graph`` for an edge. Two graphs are
    equal if they have the same names and edges, whatever their order.

    Args:
        edges: pairs of names, or of node numbers.
        directed: whether each pair is a source and a target.
        nodes: the number of nodes or their names, if the edges do not tell.
        signs: for each edge "+", "-", "+-", "?", 1, -1 or a Sign.
        weights: a real for each edge, or NaN for none.
        multiplicities: a count for each edge.
        attributes: values of the nodes, as in ``{"product": [...]}`` with one for each node. They
            show in nodes(), go to NetworkX and igraph, and follow a node into parts of the graph.

    Attributes:
        report: how the file was understood, if the graph came from read().
    """

    report: Record | None = None

    def __init__(
        self,
        edges: Iterable[Sequence[Node]] | Column = (),
        *,
        directed: bool = True,
        nodes: int | Iterable[str] | None = None,
        signs: Iterable[Any] | None = None,
        weights: ArrayLike | None = None,
        multiplicities: ArrayLike | None = None,
        attributes: Mapping[Any, Iterable[Any]] | None = None,
    ) -> None:
        ends, names = _number_ends(edges, list(nodes) if isinstance(nodes, Iterable) else None)
        if nodes is None or isinstance(nodes, Iterable):
            size = int(ends.max(initial=-1)) + 1
        elif names is None:
            size = _native.checked_integer(nodes, np.int32, "nodes")
        else:
            raise ArgumentError("for edges between names, nodes must be a list of names")
        columns = {
            "source": ends[:, 0],
            "target": ends[:, 1],
            "sign": None if signs is None else [_sign_value(sign) for sign in signs],
            "weight": _missing_as_nan(weights),
            "multiplicity": multiplicities,
        }
        own = (
            {}
            if attributes is None
            else columns_of(attributes, size if names is None else len(names))
        )
        grown = take_history(own)
        history = (None, *grown) if grown else ()
        self._handle = _build(bool(directed), size if names is None else names, columns, history)
        if own:
            known = self._library_nodes()
            self._attributes = {
                key: column
                for key, column in own.items()
                if not (key in known and same(column, known[key]))
            }

    def _derived(self, handle: Handle) -> Graph:
        """A graph on some or all of these nodes, which keep the user's attributes."""
        graph = Graph._of(handle)
        if self._attributes:
            numbers = self._numbers(graph.names)
            graph._attributes = {
                key: _native.frozen(column[numbers]) for key, column in self._attributes.items()
            }
        return graph

    @property
    def self_loop_count(self) -> int:
        """The number of nodes with a self-loop."""
        return int(get("graph_self_loop_count", self))

    @property
    def origin(self) -> str | None:
        """The model, parameters, seed and version that grew the graph; None if it was not grown."""
        origin: str | None = get("graph_origin", self)
        return origin

    @property
    def births(self) -> Column | None:
        """The growth step that added each node; None if the graph has none."""
        return self._per_node(get("graph_births", self), np.int32)

    @property
    def fitness(self) -> Column | None:
        """The fitness of each node when growth ended; None if the graph has none."""
        return self._per_node(get("graph_fitness", self), np.float64)

    def _per_node(self, address: int | None, dtype: type) -> Column | None:
        return _native.view(self._handle, address, dtype, self.node_count) if address else None

    def largest_component(self) -> Graph:
        """The largest weakly connected component."""
        return self._derived(self._measure("graph_largest_component"))

    def subgraph(self, nodes: Iterable[Node]) -> Graph:
        """The subgraph induced by these names or numbers, in this order, or by a mask with a bool
        for each node. A mask that is a pandas Series with names goes by those."""
        listed: list[Node] = [nodes] if isinstance(nodes, str) else list(nodes)
        if listed and all(isinstance(node, bool | np.bool_) for node in listed):
            labels: Any = getattr(nodes, "keys", list)()
            if not (len(labels) and all(isinstance(label, str) for label in labels)):
                labels = range(self.node_count)
            if len(listed) != len(labels):
                raise ArgumentError(f"a mask needs {len(labels)} values, and has {len(listed)}")
            listed = list(itertools.compress(labels, listed))
        numbers = self._numbers(listed)
        return self._derived(self._measure("graph_subgraph", len(numbers), numbers))

    def without(self, names: Iterable[str]) -> Graph:
        """The graph without the nodes of these names. The others stay, even without an edge."""
        listed = [names] if isinstance(names, str) else list(names)
        return self._derived(run("graph_without", self, len(listed), listed))

    def undirected(self) -> Graph:
        """The graph without directions; a mutual pair becomes one edge."""
        return self._derived(self._measure("graph_undirected"))

    def acyclic(self) -> Graph:
        """The graph without self-loops and a few edges, so that it has no cycle. See ``cut``."""
        return self._derived(self._measure("graph_acyclic"))

    @property
    def cut(self) -> Record:
        """The cut_edges and cut_self_loops that acyclic() or a model's ``acyclic`` took away."""
        return record_of(self._measure("graph_cut"))

    def relabelled(self, *, seed: int | None = None) -> tuple[Graph, Table]:
        """The graph with the names n0, n1, ... in a random order that tells nothing about the
        wiring, as a benchmark needs; and a table of each name and its original. Attributes of your
        own are left out, since they could tell a gene."""
        graph, names = run("graph_relabel", self, choose_seed(seed))
        return Graph._of(graph), Table(names)

    def extract(self, nodes: int, *, seed: int | None = None, **options: Any) -> Graph:
        """A connected, module-like subnetwork. See ``netgrow.options("extract")``."""
        chosen = make_options("extract", options)
        return self._derived(run("extract", self, nodes, chosen, choose_seed(seed)))

    def shuffled(self, *, seed: int | None = None, replicate: int = 0, **options: Any) -> Graph:
        """A null network with the same degrees and signs: that replicate of motifs() with this
        seed. See ``netgrow.options("motif")``."""
        check_options("shuffle", **options)
        inputs = self, make_options("motif", options), choose_seed(seed)
        shuffled = self._derived(run("null_graph", *inputs, replicate))
        if notes := record_of(self._measure("null_describe", *inputs[1:]))["notes"]:
            warnings.warn(notes, stacklevel=2)
        return shuffled

    def powerlaw(
        self, of: NodeValue = "total", *, seed: int | None = None, **options: Any
    ) -> PowerLaw:
        """netgrow.powerlaw() on the degrees, or on the participation in downlinks.
        See ``netgrow.options("powerlaw")``."""
        return powerlaw(self.node_values(of), seed=seed, **options)

    def vmn(self, type: DownlinkType = "all") -> VMN[Graph]:
        """The vertex-based motif network of all downlinks, or of one type."""
        return VMN(self, type)

    def write(self, file: FilePath | int | IO[bytes], **options: Any) -> None:
        """Writes to a path, whole or not at all, or to a descriptor or a binary file object.

        A path's extension picks the format, unless ``format`` does. See ``netgrow.formats()`` and
        ``netgrow.options("write")``. A WriteWarning says what the format leaves out.
        """
        chosen = make_options("write", options)
        path = os.fsencode(file) if isinstance(file, str | os.PathLike) else None
        if isinstance(file, int):
            run("graph_write_fd", self, file, chosen)
        elif isinstance(file, str | os.PathLike):
            run("graph_write", self, path, chosen)
        else:
            file.write(_native.contents(run("graph_write_memory", self, chosen)))
        self._warn_of_omissions(path, chosen)

    def to_bytes(self, **options: Any) -> bytes:
        """What write() would put in a file. See ``netgrow.options("write")``."""
        chosen = make_options("write", options)
        written = _native.contents(run("graph_write_memory", self, chosen))
        self._warn_of_omissions(None, chosen)
        return written

    def _warn_of_omissions(self, path: bytes | None, options: Handle) -> None:
        if text := _native.text_of(run("graph_omissions", self, path, options)):
            warnings.warn(text, WriteWarning, stacklevel=3)

    def _own_state(self) -> dict[str, Any]:
        return {"report": self.report, "_attributes": self._attributes}

    def __repr__(self) -> str:
        kind = "directed" if self.directed else "undirected"
        loops = f", {self.self_loop_count:,} self-loops" if self.self_loop_count else ""
        origin = f"; {self.origin}" if self.origin else ""
        return (
            f"<Graph: {kind}, {self.node_count:,} nodes, {self.edge_count:,} edges{loops}{origin}>"
        )
