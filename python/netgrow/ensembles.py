"""Ensembles and sweeps, on threads or on any executor."""

from __future__ import annotations

import contextlib
import functools
import itertools
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import Executor
from typing import Any, NamedTuple

from . import _html, _native
from ._native import Handle
from ._results import Value
from ._statistics import Statistics, selection
from .context import Context, call, choose_seed, current, run
from .errors import ArgumentError
from .graph import Graph
from .model import Model, changed, for_library, refuse_to_vary
from .table import Record, Table, check_options, make_options


class _Plan(NamedTuple):
    """A sweep in a form that can travel to another process."""

    model: Model
    nodes: int
    varied: dict[str, str]
    seed: int

    def open(self) -> Handle:
        sweep: Handle = call("sweep_new", self.model, self.nodes)
        for name, values in self.varied.items():
            call("sweep_vary", sweep, name, values)
        return sweep

    def run(self, options: dict[str, Any]) -> Handle:
        ensemble: Handle = run(
            "sweep_run", self.open(), make_options("ensemble", options), self.seed
        )
        return ensemble


def _pack(ensemble: Handle) -> bytes:
    return _native.contents(run("ensemble_pack", ensemble))


def _join(plan: _Plan, parts: Sequence[bytes]) -> Ensemble:
    sizes = [len(part) for part in parts]
    return Ensemble(plan, run("ensemble_join", plan.open(), len(parts), parts, sizes))


def _run_part(model: str | Model, rest: list[Any], options: dict[str, Any]) -> bytes:
    """An executor has its own workers, so a task takes one thread. Its arguments are plain data,
    which schedulers can hash, but for a custom model."""
    with Context(threads=1, progress=False):
        opened = Model.from_text(model) if isinstance(model, str) else model
        return _pack(_Plan(opened, *rest).run(options))


def _values_that_apply(row: Record, names: Iterable[str], model: Model) -> dict[str, Any]:
    """A real that is idle at a point is NaN in its row, and must have its default there."""
    defaults = {each["name"]: each["default"] for each in model.describe().rows()}
    return {name: row[name] if row[name] == row[name] else defaults[name] for name in names}


class Ensemble(Value):
    """The measurements of the replicates at every point of a sweep; made by sweep() or ensemble().

    Each table begins with a column for each parameter, and "size" for the nodes asked for.
    """

    def __init__(self, plan: _Plan, handle: Handle) -> None:
        self._plan = plan
        self._handle = handle

    @classmethod
    def join(cls, parts: Sequence[Ensemble]) -> Ensemble:
        """Joins runs of one sweep and seed, whose ranges of replicates follow one another."""
        if not parts:
            raise ArgumentError("there is no ensemble to join")
        return _join(parts[0]._plan, [_pack(part._handle) for part in parts])

    @property
    def model(self) -> Model:
        """The model, with the parameters that do not vary."""
        return self._plan.model

    @property
    def varied(self) -> list[str]:
        """The columns that vary from point to point."""
        return ["size" if name == "nodes" else name for name in self._plan.varied]

    @property
    def seed(self) -> int:
        """The seed, with which Model.grow() gives any replicate again."""
        return self._plan.seed

    @functools.cached_property
    def summary(self) -> Table:
        """A row for each point and statistic: mean, sd, low, q1, median, q3 and high."""
        return Table(run("ensemble_summary", self))

    @functools.cached_property
    def replicates(self) -> Table:
        """A row for each point and replicate, with a column for each statistic."""
        return Table(run("ensemble_replicates", self))

    @functools.cached_property
    def spectra(self) -> Table:
        """Pooled P(k), C(k) and knn(k), with the band that holds 95% of the networks."""
        return Table(run("ensemble_spectra", self))

    def networks(self, most: int | None = None) -> Iterator[tuple[Record, Graph]]:
        """Grows the networks again, or the first `most` at each point. Each comes with its row of
        the table of replicates."""
        rows = self.replicates.rows()
        for row in rows:
            if most is None or row["replicate"] < rows[0]["replicate"] + most:
                names = self.model.parameters.keys() & row.keys()
                model = Model(self.model, **_values_that_apply(row, names, self.model))
                yield row, model.grow(row["size"], seed=self.seed, replicate=row["replicate"])

    def __reduce__(self) -> tuple[Any, ...]:
        return _join, (self._plan, [_pack(self._handle)])

    def __repr__(self) -> str:
        over = f" over {', '.join(self.varied)}" if self.varied else ""
        networks = f"{len(self.replicates):,} {self.model.name} networks"
        return f"<Ensemble: {networks}{over}, seed {self.seed}>"

    def _repr_html_(self) -> str:
        return _html.block(_html.paragraph(repr(self)[1:-1]), self.summary._repr_html_())


def _distribute(plan: _Plan, options: dict[str, Any], executor: Executor, tasks: int) -> Ensemble:
    if tasks < 1:
        raise ArgumentError(f"tasks must be at least 1, not {tasks}")
    plan.open()  # a bad value is better refused here than by every worker
    chosen = make_options("ensemble", options)
    first = int(call("options_get_real", chosen, "first_replicate"))
    count = int(call("options_get_real", chosen, "replicates"))
    tasks = min(tasks, count)
    cuts = [first + count * task // tasks for task in range(tasks + 1)]
    model: Model | str = plan.model if plan.model._definition else plan.model.to_text()
    futures, parts = [], []
    try:
        for start, end in itertools.pairwise(cuts):
            share = options | {"first_replicate": start, "replicates": end - start}
            futures.append(executor.submit(_run_part, model, list(plan[1:]), share))
        with current()._reporter() as report:
            for future in futures:
                parts.append(future.result())
                if report:
                    report("growing", cuts[len(parts)] - first, count)
    finally:
        # In Python 3.11.2, a process pool whose last tasks were cancelled can hang when it is
        # shut down, so an empty task follows them.
        if sum(future.cancel() for future in futures):
            with contextlib.suppress(RuntimeError):  # the pool is broken or closed
                executor.submit(int)
    return _join(plan, parts)


def _is_list(value: Any) -> bool:
    return isinstance(value, Iterable) and not isinstance(value, str)


def sweep(
    model: str | Model,
    /,
    nodes: int | Iterable[int],
    *,
    replicates: int | None = None,
    first_replicate: int | None = None,
    seed: int | None = None,
    statistics: Statistics = None,
    spectra: bool = False,
    bins_per_octave: int | None = None,
    executor: Executor | None = None,
    tasks: int = 64,
    **parameters: Any,
) -> Ensemble:
    """Grows and measures networks over a grid: ``sweep("mm-fitness", 1000, m=[1, 2], xi=[0, 7])``.

    Args:
        model: a name from ``netgrow.models()``, or a Model.
        nodes: a size, or a list of them.
        replicates: the networks at each point. See ``netgrow.options("ensemble")`` for defaults.
        first_replicate: with `replicates`, a range to run on its own; see Ensemble.join().
        seed: without one a fresh one is drawn, which the result keeps.
        statistics: those to measure, as for Graph.stats().
        spectra: whether to pool P(k), C(k) and knn(k) too.
        bins_per_octave: of those spectra.
        executor: any concurrent.futures.Executor, such as Dask's ``client.get_executor()``. The
            result is the same as without one.
        tasks: into how many ranges of replicates the executor's work is split, at most.
        parameters: as for Model; each that is a list is varied.
    """
    given: dict[str, Any] = {**parameters, "nodes": nodes}
    grid = {name: list(values) for name, values in given.items() if _is_list(values)}
    if not all(grid.values()):
        raise ArgumentError("a list of values to vary must not be empty")
    fixed = {name: value for name, value in parameters.items() if name not in grid}
    if grid.keys() - {"nodes"}:
        refuse_to_vary(model)
    size = grid.get("nodes", [nodes])[0]
    plan = _Plan(
        for_library(changed(model, **fixed), size),
        size,
        {name: ",".join(map(str, values)) for name, values in grid.items()},
        choose_seed(seed),
    )
    options = {
        "replicates": replicates,
        "first_replicate": first_replicate,
        "statistics": selection(statistics, Graph),
        "spectra": spectra,
        "bins_per_octave": bins_per_octave,
    }
    check_options("sweep", **options)
    if executor is None:
        return Ensemble(plan, plan.run(options))
    return _distribute(plan, options, executor, tasks)


def ensemble(
    model: str | Model, /, nodes: int, *, spectra: bool = True, **keywords: Any
) -> Ensemble:
    """sweep() at one point, with the spectra that plots set a real network against. The keywords
    are those of sweep(); see ``netgrow.options("ensemble")`` and ``netgrow.models()``."""
    return sweep(model, nodes, spectra=spectra, **keywords)
