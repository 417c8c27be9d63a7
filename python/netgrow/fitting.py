"""Comparing a network with a model, fitting models to it, and the damage that both allow for."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any, overload

from . import _native
from ._native import Handle, get
from ._results import Result
from ._statistics import Statistics, selection
from .context import call, choose_seed, run, run_long
from .errors import ArgumentError
from .graph import Graph
from .model import Model, changed, for_library, refuse_to_vary
from .several import Networks, SideBySide, side_by_side
from .table import Record, Table, check_options, listed, make_options


@dataclass(frozen=True, repr=False, eq=False)
class Comparison(Result):
    """A network against an ensemble of a model, or against a set of networks.

    Attributes:
        model: the model; None for a set.
        statistics: a row for each, with observed, median, low, high, p and verdict.
        verdict: a sentence that says where the model does not fit.
        seed: of the ensemble.
    """

    model: Model | Any
    statistics: Table
    verdict: str
    seed: int

    def _shown(self) -> list[Any]:
        return [self.statistics, self.verdict]


@dataclass(frozen=True, repr=False, eq=False)
class Fit(Result):
    """One or more models, fitted to a network.

    Attributes:
        models: the fitted models by name, in the order of the ranking.
        ranking: their scores, and their errors on statistics that the fit used and did not use.
        parameters: the values, each with its uncertainty.
        statistics: each model against the network, on fresh simulations.
        verdict: a few sentences on whether any model fits, which ranks first, and where it is off.
        seed: with which the same fit comes again.
        summary: what was fitted, and whether the fit finished.
    """

    models: dict[str, Model]
    ranking: Table
    parameters: Table
    statistics: Table
    verdict: str
    seed: int
    summary: Record

    @property
    def model(self) -> Model:
        """The best model."""
        return next(iter(self.models.values()))

    def _shown(self) -> list[Any]:
        return [self.ranking, self.verdict]


@dataclass(frozen=True, repr=False, eq=False)
class NetworkComparison(Result):
    """Two networks side by side.

    Attributes:
        statistics: a row for each, with first, second and ratio, or the distance of distributions.
        motifs: the counts, z-scores and significance profiles of both.
        similarity: the cosine of the two profiles, from -1 to 1.
        seed: of the null networks.
        note: says so if directions were dropped, and is else empty.
    """

    statistics: Table
    motifs: Table
    similarity: float
    seed: int
    note: str = ""

    def _shown(self) -> list[Any]:
        similarity = f"profile similarity {self.similarity:.3f}"
        return [self.statistics, "", self.motifs, similarity, self.note]


@overload
def compare_networks(first: Graph, second: Graph, /, **keywords: Any) -> NetworkComparison: ...
@overload
def compare_networks(networks: Networks, /, **keywords: Any) -> SideBySide: ...
@overload
def compare_networks(
    a: Graph, b: Graph, c: Graph, /, *more: Graph, **keywords: Any
) -> SideBySide: ...
def compare_networks(
    *networks: Any,
    statistics: Statistics = None,
    nulls: int | None = None,
    seed: int | None = None,
    **options: Any,
) -> NetworkComparison | SideBySide:
    """Sets networks side by side, in all statistics or those named, and in their motifs. Unless all
    are directed, all are taken without directions. Each has 200 `nulls` by default. For `options`
    see ``netgrow.options("pair")``.

    Two networks give a NetworkComparison. More give a SideBySide, and so does one list of any
    number of graphs or files, or one dict of them by name.
    """
    if len(networks) != 2:
        given = networks[0] if len(networks) == 1 else networks
        return side_by_side(given, statistics, seed, options | {"nulls": nulls})
    first, second = networks
    check_options("compare", **options, nulls=nulls, against="network")
    seed, chosen = choose_seed(seed), make_options("pair", options | {"nulls": nulls})
    listing = selection(statistics, Graph)
    table, motifs, similarity, note = run("compare_pair", first, second, listing, chosen, seed)
    return NetworkComparison(Table(table), Table(motifs), similarity, seed, _native.text_of(note))


@overload
def compare(graph: Graph, model: Graph, /, **keywords: Any) -> NetworkComparison: ...
@overload
def compare(
    graph: Graph, model: str | Model | Iterable[Graph], /, **keywords: Any
) -> Comparison: ...
def compare(
    graph: Graph,
    model: str | Model | Graph | Iterable[Graph],
    /,
    *,
    replicates: int | None = None,
    xmin: int | None = None,
    observe: str | None = None,
    complete: bool | None = None,
    edge_coverage: float | str | None = None,
    node_coverage: float | None = None,
    false_edges: float | str | None = None,
    false_sources: str | None = None,
    statistics: Statistics = None,
    seed: int | None = None,
    **parameters: Any,
) -> Comparison | NetworkComparison:
    """Compares a network with networks of its size from a model, with a list of ready networks,
    or with one other network.

    The shares of lost and false edges are fitted first, unless you or the model give them.

    `parameters` are as for Model; see ``netgrow.models()``.
    For the other keywords see ``netgrow.options("compare")``.
    With one other network, the keywords are those of compare_networks().
    """
    given = {
        "replicates": replicates,
        "xmin": xmin,
        "observe": observe,
        "complete": complete,
        "edge_coverage": edge_coverage,
        "node_coverage": node_coverage,
        "false_edges": false_edges,
        "false_sources": false_sources,
    }
    if isinstance(model, Graph):
        parameters |= {name: value for name, value in given.items() if value is not None}
        return compare_networks(graph, model, statistics=statistics, seed=seed, **parameters)
    options = make_options("compare", given | {"statistics": selection(statistics, Graph)})
    if isinstance(model, str | Model) or not isinstance(model, Iterable):
        check_options("compare", **given, **parameters, against="model")
        chosen, seed = changed(model, **parameters), choose_seed(seed)
        grower = for_library(chosen, get("graph_node_count", graph))
        table, verdict = run("compare", graph, grower, options, seed)
        return Comparison(chosen, Table(table), _native.text_of(verdict), seed)
    check_options("compare", **given, **parameters, against="set")
    check_options("compare", parameters=next(iter(parameters), None), against="set")
    networks, seed = list(model), choose_seed(seed)
    table, verdict = run("compare_set", graph, len(networks), networks, options, seed)
    return Comparison(None, Table(table), _native.text_of(verdict), seed)


def damage(graph: Graph, *, seed: int | None = None, **options: Any) -> Graph:
    """The network as an imperfect experiment would show it, to test a method on:
    ``damage(graph, edge_coverage=0.7, false_edges=0.1)``. See ``netgrow.options("damage")``."""
    check_options("damage", **options)
    damaged, _ = run("damage", graph, make_options("damage", options), choose_seed(seed))
    return graph._derived(damaged)


def _starts(model: str | Model | Iterable[str | Model]) -> list[Model]:
    given = [model] if isinstance(model, str) or not isinstance(model, Iterable) else list(model)
    for each in given:
        refuse_to_vary(each)
    return [Model(each) for each in given]


def fit(
    graph: Graph,
    model: str | Model | Iterable[str | Model] | None = None,
    *,
    fixed: str | Iterable[str] | Mapping[str, str | Iterable[str]] = (),
    statistics: Statistics = None,
    seed: int | None = None,
    **options: Any,
) -> Fit:
    """Fits a model to a network by simulation, or fits and ranks a list of them; by default all
    that suit it.

    The parameters named in `fixed` keep their values, in each model that has them. A dict gives
    such names for each model's name. `statistics` lists those to fit. For the budget of simulations
    and the rest, see ``netgrow.options("fit")``.

    The shares of lost and false edges are fitted too, unless you give them or ``complete=True``.
    With ``keep_unfinished=True``, Ctrl-C or a cancel gives the best models so far.
    """
    seed, starts = choose_seed(seed), [] if model is None else _starts(model)
    by_model, in_all = (fixed, None) if isinstance(fixed, Mapping) else ({}, listed(fixed or None))
    if unknown := by_model.keys() - {start.name for start in starts}:
        raise ArgumentError(f"fixed names {min(unknown)}, which is not among the given models")
    check_options("fit", **options)
    options |= {"fixed": in_all, "statistics": selection(statistics, Graph)}
    chosen, patient = make_options("fit", options), bool(options.get("keep_unfinished"))
    if model is None:
        result = run_long("fit_run", (graph, None, chosen, seed), patient)
    else:
        lists = [listed(by_model.get(start.name, "")) for start in starts]
        inputs = graph, len(starts), starts, lists, chosen, seed
        result = run_long("fit_run_models", inputs, patient)
    ranking, parameters, compared, summary = (
        Table(Handle("netgrow_table", get(getter, result), owner=result))
        for getter in ("fit_ranking", "fit_parameters", "fit_statistics", "fit_summary")
    )
    definitions = {start.name: start._definition for start in starts}
    handles = {name: call("fit_model", result, i) for i, name in enumerate(ranking["model"])}
    models = {n: Model._of(h, definitions.get(get("model_name", h))) for n, h in handles.items()}
    verdict = get("fit_verdict", result)
    return Fit(models, ranking, parameters, compared, verdict, seed, summary.rows()[0])
