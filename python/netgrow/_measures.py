"""The statistics and motifs of a graph, as methods that Graph inherits."""

from __future__ import annotations

import math
from collections.abc import Iterable
from typing import Any, Literal

from ._native import get, text_of
from ._results import Packed
from ._statistics import Statistics, selection
from .context import call, choose_seed, run
from .errors import ArgumentError
from .table import Column, Record, Table, check_options, listed, make_options, record_of

Direction = Literal["out", "in", "total"]
DownlinkType = Literal["TGG", "TTG", "TTT", "all"]
NodeValue = Literal["out", "in", "total", "downlinks"]
Nulls = int | Literal["auto"]

DIRECTIONS = ("out", "in", "total")
DOWNLINK_TYPES = ("TGG", "TTG", "TTT", "all")

_SMALL = 5000  # nodes and edges of a graph that is measured before Ctrl-C could matter


def enum_value(words: tuple[str, ...], word: str) -> int:
    if word not in words:
        raise ArgumentError(f"expected one of {', '.join(map(repr, words))}, not {word!r}")
    return words.index(word)


def _null_model(*inputs: Any) -> str:
    return str(record_of(run("null_describe_test", *inputs))["description"])


class Measures(Packed):
    """Statistics ignore self-loops, multiplicities and weights. An undefined value is NaN."""

    _packing = "graph_pack", "graph_unpack"

    @property
    def node_count(self) -> int:
        """The number of nodes."""
        return int(get("graph_node_count", self))

    @property
    def edge_count(self) -> int:
        """The number of edges, without self-loops and repeats."""
        return int(get("graph_edge_count", self))

    def _measure(self, name: str, *inputs: Any) -> Any:
        return (call if self.node_count + self.edge_count < _SMALL else run)(name, self, *inputs)

    def stats(self, statistics: Statistics = None, *, seed: int | None = None) -> Record:
        """The main statistics, or those with these names: see ``netgrow.statistics()``. "readouts"
        stands for those of behaviour, such as knockout_effects, and "all" for all the others.
        A function of a graph, or a Statistic, may stand in the place of a name.

        The seed, 0 by default, serves those that use chance.
        """
        check_options("stats", statistics=statistics, seed=seed)
        if statistics is None:
            return record_of(self._measure("summary"))
        return record_of(run("measure", self, selection(statistics, type(self)), seed or 0))

    def null_test(
        self,
        statistics: Statistics = None,
        *,
        nulls: Nulls = "auto",
        seed: int | None = None,
        **options: Any,
    ) -> Table:
        """Holds statistics against null networks with the same degrees, with z and p for each.

        The table's note states the null model and the seed, and says whether the network is
        hierarchical, disassortative and scale-free. See ``netgrow.options("null_test")``.
        """
        check_options("stats", nulls=True, **options)
        options |= {"nulls": nulls, "statistics": selection(statistics, type(self))}
        chosen = make_options("null_test", options)
        inputs = self, chosen, choose_seed(seed)
        table, verdict = run("null_test", *inputs)
        return Table(table, f"{_null_model(*inputs, table)}\n{text_of(verdict)}")

    def null_spectrum(self, *, seed: int | None = None, **options: Any) -> Table:
        """spectrum() beside null networks, for ``netgrow.plot``. Clustering and knn each gain a
        column _null, their mean, and _low and _high, the band that holds 95% of them.
        See ``netgrow.options("null_test")``."""
        check_options("stats", **options | {"nulls": True, "table": "clustering"})
        inputs = self, make_options("null_test", options), choose_seed(seed)
        table = run("null_spectrum", *inputs)
        return Table(table, _null_model(*inputs, table))

    def communities(self, *, seed: int = 0) -> Column:
        """The community of each node by the Leiden method, numbered from the largest down."""
        return Table(self._measure("communities", seed))["community"]

    def orbits(self) -> Table:
        """How often each node takes each of the 15 places in subgraphs of up to four nodes."""
        return Table(run("orbits", self))

    def node_stats(self, columns: str | Iterable[str] = "default", *, seed: int = 0) -> Table:
        """A row for each node: name, degrees, clustering, knn, roles in motifs, strength in the
        VMN, community, core and level, or else the columns with these names.

        "reach", "betweenness" and "knockout_effect" can take long, so they are there only if they
        are named, or "readouts" is. "default" stands for the others.
        """
        return Table(run("node_table", self, listed(columns), seed))

    def robustness_curve(
        self, removal: Literal["attack", "failure"] = "attack", *, seed: int = 0
    ) -> Table:
        """The largest component as nodes are removed: hubs first in an attack, and at random in a
        failure. Columns: removed, removed_share, largest_share."""
        return Table(run("robustness_curve", self, removal, seed))

    def node_values(self, of: NodeValue = "total") -> Column:
        """The degree of each node, or the number of downlinks that contain it, as reals."""
        return Table(self._measure("node_values", of))["value"]

    def component_count(self) -> int:
        """The number of weakly connected components."""
        return int(self._measure("component_count"))

    def degrees(self, direction: Direction = "total") -> Column:
        """The degree of each node. The total counts neighbours, so a mutual pair counts once."""
        return Table(self._measure("degrees", enum_value(DIRECTIONS, direction)))["degree"]

    def degree_distribution(self, direction: Direction = "total") -> Table:
        """The degrees that occur. Columns: degree, nodes, probability, at_least."""
        return Table(self._measure("degree_distribution", enum_value(DIRECTIONS, direction)))

    def max_degree(self, direction: Direction = "total") -> int:
        """The largest degree."""
        return int(self._measure("max_degree", enum_value(DIRECTIONS, direction)))

    def degree_entropy(self) -> float:
        """The entropy of the total degree, in nats."""
        return float(self._measure("degree_entropy"))

    def local_clustering(self) -> Table:
        """A row for each node. Columns: triangles, and clustering, which is 0 below degree 2."""
        return Table(self._measure("local_clustering"))

    def mean_clustering(self) -> float:
        """The mean of the local clustering over all nodes, those of degree below 2 included."""
        return float(self._measure("mean_clustering"))

    def transitivity(self) -> float:
        """The share of the paths of two edges that a third edge closes."""
        return float(self._measure("transitivity"))

    def knn(self) -> Column:
        """The mean degree of each node's neighbours."""
        return Table(self._measure("knn"))["knn"]

    def assortativity(self) -> float:
        """The correlation between the degrees at the two ends of an edge."""
        return float(self._measure("assortativity"))

    def structure(self) -> tuple[Record, Table]:
        """Clustering, knn and assortativity in one pass: a record, and a row for each node."""
        record, nodes = self._measure("structure")
        return record_of(record), Table(nodes)

    def spectrum(self, **options: Any) -> Table:
        """P(k), C(k) and knn(k), by degree or in logarithmic bins: ``netgrow.options("spectrum")``.

        Columns: degree, low, high, nodes, probability, clustering, knn, knn_normalized.
        """
        return Table(self._measure("spectrum", make_options("spectrum", options)))

    def tf_count(self) -> int:
        """The number of nodes with an edge to another node."""
        return int(self._measure("tf_count"))

    def mutual_pair_count(self) -> int:
        """The number of pairs of nodes that regulate each other."""
        return int(self._measure("mutual_pair_count"))

    def downlink_count(self, type: DownlinkType = "all") -> int:
        """The number of ways to take a regulator and two of its targets."""
        return int(self._measure("downlink_count", enum_value(DOWNLINK_TYPES, type)))

    def uplink_count(self) -> int:
        """The number of ways to take a node and two of its regulators."""
        return int(self._measure("uplink_count"))

    def three_chain_count(self) -> int:
        """The number of paths a -> b -> c through three nodes."""
        return int(self._measure("three_chain_count"))

    def ffl_count(self) -> int:
        """The number of feed-forward loops, whatever further edges they have."""
        return int(self._measure("ffl_count"))

    def bifan_count(self, induced: bool = False) -> int:
        """The number of pairs of regulators with a pair of common targets."""
        return int(self._measure("induced_bifan_count" if induced else "bifan_count"))

    def triad_census(self) -> Table:
        """All sets of three nodes by class. Columns: motif, name, count."""
        return Table(self._measure("triad_census"))

    def edge_shares(self) -> Table:
        """How many edges lie in each kind of motif. Columns: motif, edges, share."""
        return Table(self._measure("motif_edge_shares"))

    def participation(self) -> Table:
        """How many motifs contain each node. Columns: downlinks, ffls."""
        return Table(self._measure("motif_participation"))

    def ffls(self) -> Table:
        """The members of each feed-forward loop, and with signs its coherence and type."""
        return Table(run("ffls", self))

    def motifs_of(self, name: str) -> Table:
        """The motifs that contain a node. Columns: motif, role, a, b, c, type, count."""
        return Table(self._measure("node_motifs", name))

    def motifs(self, *, seed: int | None = None, **options: Any) -> Table:
        """Counts motifs; ``classes="quads"`` those of four nodes, and "signed" the types of FFL.

        With ``nulls="auto"``, or a number, it adds z and p against null networks, and the table's
        note states the null model and the seed. See ``netgrow.options("motif")``.
        """
        check_options("motifs", seed=seed, **options)
        inputs = self, make_options("motif", options), choose_seed(seed)
        table = Table(run("motifs", *inputs))
        if "z" in table:
            table.note = _null_model(*inputs, table._original())
        return table


def statistics() -> Table:
    """The statistics that can be selected by name, with their costs and help."""
    return Table(call("statistics"))


def slope(
    spectrum: Table, column: str, min_degree: float = 0, max_degree: float = math.inf
) -> float:
    """The log-log slope of a column of a spectrum, such as "knn", over a range of degrees."""
    return float(call("spectrum_slope", spectrum._original(), column, min_degree, max_degree))
