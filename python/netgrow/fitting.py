"""Comparing a network with a model, and fitting models to it."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, overload

from . import _native
from ._native import Handle, get
from ._statistics import Statistics, selection
from .context import Context, call, choose_seed, run, run_long
from .graph import Graph
from .model import Model
from .table import Record, Table, check_options, listed, make_options


@dataclass(frozen=True, repr=False)
class Comparison:
    """A network against an ensemble of a model.

    Attributes:
        model: the model.
        statistics: a row for each, with observed, median, low, high, p and verdict.
        verdict: a sentence that says where the model does not fit.
        seed: of the ensemble.
    """

    model: Model
    statistics: Table
    verdict: str
    seed: int

    def __repr__(self) -> str:
        return f"{self.statistics!r}\n{self.verdict}"


@dataclass(frozen=True, repr=False)
class Fit:
    """One or more models, fitted to a network.

    Attributes:
        models: the fitted models by name, best first.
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

    def __repr__(self) -> str:
        return f"{self.ranking!r}\n{self.verdict}"


@dataclass(frozen=True, repr=False)
class NetworkComparison:
    """Two networks side by side.

    Attributes:
        statistics: a row for each, with first, second and ratio, or the distance of distributions.
        motifs: the counts, z-scores and significance profiles of both.
        similarity: the cosine of the two profiles, from -1 to 1.
        seed: of the null networks.
    """

    statistics: Table
    motifs: Table
    similarity: float
    seed: int

    def __repr__(self) -> str:
        return f"{self.statistics!r}\n\n{self.motifs!r}\nprofile similarity {self.similarity:.3f}"


def compare_networks(
    first: Graph,
    second: Graph,
    /,
    *,
    statistics: Statistics = None,
    nulls: int = 200,
    seed: int | None = None,
    **options: Any,
) -> NetworkComparison:
    """Sets two networks side by side, in all statistics or those named. If only one is directed,
    both are taken without directions. For `options` see ``netgrow.options("motif")``."""
    seed, chosen = choose_seed(seed), make_options("motif", options | {"nulls": nulls})
    table = run("compare_networks", first, second, selection(statistics, Graph) or "all", seed)
    motifs, similarity = run("compare_motifs", first, second, chosen, seed)
    return NetworkComparison(Table(table), Table(motifs), similarity, seed)


@overload
def compare(graph: Graph, model: Graph, /, **keywords: Any) -> NetworkComparison: ...
@overload
def compare(graph: Graph, model: str | Model, /, **keywords: Any) -> Comparison: ...
def compare(
    graph: Graph,
    model: str | Model | Graph,
    /,
    *,
    replicates: int | None = None,
    xmin: int | None = None,
    observe: str | None = None,
    statistics: Statistics = None,
    seed: int | None = None,
    **parameters: Any,
) -> Comparison | NetworkComparison:
    """Compares a network with networks of its size from a model, or with another network.

    `parameters` are as for Model. For the other keywords see ``netgrow.options("compare")``.
    With another network, the keywords are those of compare_networks().
    """
    given = {"replicates": replicates, "xmin": xmin, "observe": observe}
    if isinstance(model, Graph):
        check_options("compare", **given, against="network")
        return compare_networks(graph, model, statistics=statistics, seed=seed, **parameters)
    chosen, seed = Model(model, **parameters), choose_seed(seed)
    options = make_options("compare", given | {"statistics": selection(statistics, Graph)})
    table, verdict = run("compare", graph, chosen, options, seed)
    return Comparison(chosen, Table(table), _native.text_of(verdict), seed)


def fit(
    graph: Graph,
    model: str | Model | None = None,
    *,
    fixed: str | Iterable[str] = (),
    statistics: Statistics = None,
    seed: int | None = None,
    **options: Any,
) -> Fit:
    """Fits a model to a network by simulation, or fits and ranks all that suit it.

    The parameters named in `fixed` keep the values that `model` has, and `statistics` lists
    those to fit. For the budget of simulations and the rest, see ``netgrow.options("fit")``.

    With ``keep_unfinished=True``, Ctrl-C or a cancel gives the best models so far.
    """
    seed = choose_seed(seed)
    options |= {"fixed": listed(fixed or None), "statistics": selection(statistics, Graph)}
    start = None if model is None else Model(model)
    chosen, patient = make_options("fit", options), bool(options.get("keep_unfinished"))
    result = run_long("fit_run", (graph, start, chosen, seed), patient)
    ranking, parameters, compared, summary = (
        Table(Handle("netgrow_table", get(getter, result), owner=result))
        for getter in ("fit_ranking", "fit_parameters", "fit_statistics", "fit_summary")
    )
    with Context(progress=False):  # the current one may have been cancelled
        names = enumerate(ranking["model"])
        models = {name: Model._of(call("fit_model", result, row)) for row, name in names}
    verdict = get("fit_verdict", result)
    return Fit(models, ranking, parameters, compared, verdict, seed, summary.rows()[0])
