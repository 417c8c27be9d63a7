"""Folders for other people's simulators and benchmarks."""

from __future__ import annotations

import os
from typing import Any

from .context import call, choose_seed, run
from .graph import Graph
from .simulation import Kinetics
from .table import FilePath, Record, Table, check_options, make_options, record_of


def export(
    graph: Graph | Kinetics, tool: str, folder: FilePath, *, seed: int | None = None, **options: Any
) -> Record:
    """Writes the input of "sergio", "boolode", "beeline", "gnw" or "scmultisim", with its gold
    standard and the original names. Kinetics bring their signs and strengths.
    See ``netgrow.options("export")``.

    The result counts the changes that the tool demanded, has them in words as "notes", and gives
    the seed.
    """
    seed, chosen = choose_seed(seed), make_options("export", options)
    job, given = (
        ("export_kinetics", "kinetics") if isinstance(graph, Kinetics) else ("export", None)
    )
    check_options("export", **options, input=given)
    changes = record_of(run(job, graph, tool, os.fsencode(folder), chosen, seed))
    changes["seed"] = seed
    return changes


def export_tools() -> Table:
    """The tools that export() writes for, and their files."""
    return Table(call("export_tools"))
