"""The order in which the nodes of a network arrived."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

from ._results import Result
from .context import choose_seed, run
from .errors import ArgumentError
from .graph import Graph
from .model import Model, changed, for_library
from .table import Record, Table, check_options, make_options, record_of


@dataclass(frozen=True, repr=False, eq=False)
class Ages(Result):
    """The nodes of a network, ranked by when they arrived.

    Attributes:
        rows: oldest first, with name, rank, its 95% interval from low to high, and node (number).
        expected_correlation: of the ranks with the true order, on networks of the model.
        verdict: a few sentences on what the ranks are worth.
        summary: the figures of the verdict, such as recoverable and model_fits.
        seed: with which the same ranks come again.
    """

    rows: Table
    expected_correlation: float
    verdict: str
    summary: Record
    seed: int

    def _shown(self) -> list[Any]:
        return [self.rows, self.verdict]


def ages(
    graph: Graph,
    model: str | Model | None = None,
    /,
    *,
    replicates: int | None = None,
    budget: int | None = None,
    seed: int | None = None,
    **parameters: Any,
) -> Ages:
    """Ranks the nodes by when they arrived, with a rule that is learned from networks of the model.

    The model keeps its values, with `parameters` as for Model; see ``netgrow.models()``. Lost and
    false edges are fitted as in compare(). Without a model, the best of fit() is taken. For
    `replicates` and `budget` see ``netgrow.options("ages")``.
    """
    if model is None and parameters:
        raise ArgumentError(f"to give {', '.join(parameters)}, name the model")
    check_options("ages", budget=budget, model=model)
    chosen = None if model is None else for_library(changed(model, **parameters), graph.node_count)
    options, seed = (
        make_options("ages", {"replicates": replicates, "budget": budget}),
        choose_seed(seed),
    )
    rows, record = run("ages", graph, chosen, options, seed)
    summary = record_of(record)
    verdict = summary.pop("verdict")
    return Ages(Table(rows), summary["expected_correlation"], verdict, summary, seed)
