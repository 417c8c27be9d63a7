"""Changing one property of a network, and holding the rest."""

from __future__ import annotations

import os
from collections.abc import Iterable, Mapping
from typing import Any, TypeAlias

from ._native import Handle
from ._results import Result
from ._statistics import Choice, Statistics, selection
from .bundle import Bundle
from .context import choose_seed, run
from .files import read
from .graph import Graph
from .table import FilePath, Table, check_options, make_options

Settings: TypeAlias = str | Mapping[Any, float | str]


class Rewiring(Result):
    """Networks with the values that were set.

    Attributes:
        networks: they have the nodes, names and degrees of the input.
        statistics: a row for each statistic, with its role and its value before and after.
        replicates: a row for each network, with a column for each statistic.
        summary: kept_edges and shared_edges tell how well they are mixed; "notes" has it in words.
        seed: with which the same networks come again.
        files: every part under the name of its file.
    """

    def __init__(self, files: Bundle, seed: int) -> None:
        self.summary = files.summary
        numbers = range(1, self.summary["networks"] + 1)
        self.networks: list[Graph] = [files[f"network_{number}.tsv"] for number in numbers]
        self.statistics: Table = files["statistics.tsv"]
        self.replicates: Table = files["replicates.tsv"]
        self.seed = seed
        self.files = files

    def write(self, folder: FilePath) -> None:
        """Writes the folder that the command would, as Bundle.write() does."""
        self.files.write(folder)

    def __reduce__(self) -> tuple[Any, ...]:
        return Rewiring, (self.files, self.seed)

    def _shown(self) -> list[Any]:
        return [self.statistics, self.summary["notes"]]


def steering_options(job: str, settings: Settings | None, options: dict[str, Any]) -> Handle:
    """The options of a job that takes set, hold and free, whose statistics may be functions."""
    named: list[Choice] = list(settings) if isinstance(settings, Mapping) else []
    if isinstance(settings, Mapping):
        pairs = (f"{selection([key], Graph)}={value}" for key, value in settings.items())
        settings = ",".join(pairs)
    typed = options | {"set": settings}
    for name in "hold", "free", "statistics":
        if (given := options.get(name)) is None or isinstance(given, str):
            continue
        listed = list(given) if isinstance(given, Iterable) else [given]
        named += listed
        typed[name] = selection(listed, Graph) if listed else {"hold": "none"}.get(name)
    check_options(job, **typed)
    chosen = make_options(job, typed)
    chosen.definitions = getattr(selection(named, Graph), "definitions", ())
    return chosen


def rewire(
    source: Graph | FilePath,
    /,
    set: Settings,
    *,
    hold: Statistics = None,
    free: Statistics = None,
    statistics: Statistics = None,
    seed: int | None = None,
    folder: FilePath | None = None,
    **options: Any,
) -> Rewiring:
    """Moves a network to new values of some statistics, with its degrees and the others held.
    A value that cannot be reached raises a DataError, which says what stood in the way.

    Args:
        source: a network or its file.
        set: such as {"ffls": 900}, or {"ffls": "0.5x"} for a multiple of the network's own.
            Here and in the next three, a statistic may be a function of a graph.
        hold: the statistics to hold, in place of "default"; [] holds none.
        free: statistics not to hold.
        statistics: those to show besides; by default "all".
        folder: where to write the result.

    For count, swaps and the tolerances, see ``netgrow.options("rewire")``.
    """
    options |= {"hold": hold, "free": free, "statistics": statistics}
    chosen, seed = steering_options("rewire", set, options), choose_seed(seed)
    graph = source if isinstance(source, Graph) else read(source)
    path = None if folder is None else os.fsencode(folder)
    return Rewiring(Bundle(run("rewire", graph, chosen, seed, path)), seed)
