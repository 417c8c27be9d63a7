"""Folders for other people's simulators and benchmarks."""

from __future__ import annotations

import os
from typing import Any

from .context import call, choose_seed, run
from .graph import Graph
from .table import FilePath, Record, Table, make_options, record_of


def export(
    graph: Graph, tool: str, folder: FilePath, *, seed: int | None = None, **options: Any
) -> Record:
    """Writes the input of "sergio", "boolode", "beeline", "gnw" or "scmultisim", with its gold
    standard and the original names. See ``netgrow.options("export")``.

    The result counts the changes that the tool demanded, has them in words as "notes", and gives
    the seed.
    """
    seed, chosen = choose_seed(seed), make_options("export", options)
    changes = record_of(run("export", graph, tool, os.fsencode(folder), chosen, seed))
    changes["seed"] = seed
    return changes


def export_tools() -> Table:
    """The tools that export() writes for, and their files."""
    return Table(call("export_tools"))
