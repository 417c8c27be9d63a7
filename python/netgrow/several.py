"""Any number of networks side by side."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import Any, TypeAlias, TypeVar

from ._measures import Nulls
from ._results import Result
from ._statistics import Statistics, selection
from .bundle import Bundle
from .context import choose_seed, run
from .errors import ArgumentError, DataError
from .files import read
from .graph import Graph
from .table import FilePath, Table, check_options, make_options

Networks: TypeAlias = Mapping[str, Graph | FilePath] | Iterable[Graph | FilePath]

_Item = TypeVar("_Item")


@dataclass(frozen=True, repr=False, eq=False)
class SideBySide(Result):
    """Any number of networks, each against each.

    Attributes:
        statistics: a row for each network, with a column for each statistic.
        motifs: for each network in turn, the counts, z-scores and significance profile.
        pairs: for each two, the cosine of their profiles and the distances of their distributions.
        seed: of the null networks.
        note: says so if directions were dropped, and is else empty.
    """

    statistics: Table
    motifs: Table
    pairs: Table
    seed: int
    note: str = ""

    def _shown(self) -> list[Any]:
        return [self.statistics, "", self.pairs, self.note]


def by_name(items: Mapping[str, _Item] | Iterable[_Item]) -> dict[str, _Item]:
    """A file goes by its path, and anything else in a list by its place."""
    kind = type(items).__name__
    if hasattr(items, "is_directed") or hasattr(items, "columns"):
        raise TypeError(
            f"make a Graph of the {kind} first, with read, from_networkx or from_igraph"
        )
    if isinstance(items, Table | str | bytes) or not isinstance(items, Iterable):
        raise TypeError(f"expected a list, or a dict by name, not {kind}")
    if isinstance(items, Mapping):
        pairs = [(str(name), item) for name, item in items.items()]
    else:
        pairs = [
            (os.fsdecode(item) if isinstance(item, str | os.PathLike) else f"network {i}", item)
            for i, item in enumerate(items, 1)
        ]
    named: dict[str, _Item] = {}
    for name, item in pairs:
        if name in named:
            raise ArgumentError(f"two networks are named {name!r}")
        named[name] = item
    if not named:
        raise ArgumentError("there is no network")
    return named


def _graphs(networks: Networks | Graph) -> dict[str, Graph]:
    named = by_name([networks] if isinstance(networks, Graph | str | os.PathLike) else networks)
    for name, each in named.items():
        if not isinstance(each, Graph | str | os.PathLike):
            raise TypeError(f"{name} must be a Graph or a path, not {type(each).__name__}")
    return {name: each if isinstance(each, Graph) else read(each) for name, each in named.items()}


def stack(tables: Mapping[str, Table] | Iterable[Table]) -> Table:
    """The tables of several networks as one, whose first column, network, has the dict's keys:
    ``stack({"a": a.spectrum(), "b": b.spectrum()})``. A column that a table lacks is NaN there."""
    named = by_name(tables)
    stacked = run("table_stack", len(named), list(named.values()), list(named))
    return Table(stacked, "\n".join(f"{name}: {t.note}" for name, t in named.items() if t.note))


def _of_each(networks: Networks, measure: Callable[[Graph], Table]) -> Table:
    tables = {}
    for name, graph in _graphs(networks).items():
        try:
            tables[name] = measure(graph)
        except (ArgumentError, DataError) as error:
            raise type(error)(f"{name}: {error}") from None
    return stack(tables)


def stats(
    networks: Networks,
    statistics: Statistics = None,
    *,
    nulls: Nulls | None = None,
    seed: int | None = None,
    **options: Any,
) -> Table:
    """Graph.stats() of a list of graphs or files, or of a dict of them by name, with a row for
    each. With `nulls` it stacks their Graph.null_test(); see ``netgrow.options("null_test")``."""
    if nulls is not None:
        options |= {"nulls": nulls, "seed": choose_seed(seed)}
        return _of_each(networks, lambda graph: graph.null_test(statistics, **options))
    check_options("stats", statistics=statistics, seed=seed, **options)
    make_options("null_test", options)
    chosen = selection(statistics, Graph) or "default"
    return _of_each(networks, lambda graph: Table(run("measure", graph, chosen, seed or 0)))


def motifs(networks: Networks, *, seed: int | None = None, **options: Any) -> Table:
    """Graph.motifs() of a list of graphs or files, or of a dict of them by name, stacked. With
    `nulls`, the column profile can be compared between them, and ``plot.profiles`` draws it.
    See ``netgrow.options("motif")``."""
    seed = choose_seed(seed) if options.get("nulls") else seed
    return _of_each(networks, lambda graph: graph.motifs(seed=seed, **options))


def side_by_side(
    networks: Networks, statistics: Statistics, seed: int | None, options: dict[str, Any]
) -> SideBySide:
    check_options("compare", **options, against="all")
    chosen, seed, graphs = make_options("pair", options), choose_seed(seed), _graphs(networks)
    inputs = len(graphs), list(graphs.values()), list(graphs), selection(statistics, Graph)
    parts = Bundle(run("side_by_side", *inputs, chosen, seed))
    tables = parts["statistics.tsv"], parts["motifs.tsv"], parts["pairs.tsv"]
    return SideBySide(*tables, seed, parts.summary["notes"])
