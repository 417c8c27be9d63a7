"""Look-alikes of a real network."""

from __future__ import annotations

import os
from dataclasses import dataclass
from typing import Any

from ._native import Handle, get
from ._results import Result
from .bundle import Bundle
from .context import call, choose_seed, run, run_long
from .files import read
from .graph import Graph
from .model import Model, read_model
from .rewiring import Settings, steering_options
from .table import FilePath, Table


@dataclass(frozen=True, repr=False, eq=False)
class Mimic(Result):
    """Look-alikes of a network.

    Attributes:
        networks: the look-alikes. Graph.nodes() gives each node's module and operon.
        model: the fitted model with the real statistics, from which mimic() makes more.
        realism: a row for each statistic, with the real value and that of each look-alike.
        verdict: a few sentences on what matches, what does not, and what was lost or drawn.
        seed: with which the same look-alikes come again.
        files: what write() writes: network_1.tsv and so on, fit.model and realism.tsv.
    """

    networks: list[Graph]
    model: Model
    realism: Table
    verdict: str
    seed: int
    files: Bundle

    @property
    def summary(self) -> dict[str, Any]:
        """The numbers of the verdict, such as held_out_matched and drawn_signs."""
        return self.files.summary

    def write(self, folder: FilePath) -> None:
        """Writes the files, as Bundle.write() does."""
        self.files.write(folder)

    def _shown(self) -> list[Any]:
        return [self.realism, self.verdict]


def mimic(
    source: Graph | Model | FilePath,
    /,
    *,
    set: Settings | None = None,
    seed: int | None = None,
    folder: FilePath | None = None,
    **options: Any,
) -> Mimic:
    """Makes look-alikes of a network, or further ones from the model of an earlier result.
    A path may name either. With `folder` it also writes them, and a folder that would be refused
    is refused before the fit.

    With `set`, and `hold` and `free` if you wish, each look-alike is then changed as by rewire().
    ``files["statistics.tsv"]`` has the values before and after.

    For nodes, count, tfs, max_regulators, acyclic and the rest, see ``netgrow.options("mimic")``.
    """
    seed, chosen = choose_seed(seed), steering_options("mimic", set, options)
    path = os.fsencode(source) if isinstance(source, str | bytes | os.PathLike) else None
    if folder is not None:
        run("mimic_check_folder", chosen, path, os.fsencode(folder))
    if not isinstance(source, Graph | Model):
        source = read_model(source) if path and run("model_is_file", path) else read(source)
    job = "mimic_again" if isinstance(source, Model) else "mimic_run"
    result = run_long(job, (source, chosen, seed), patient=False)
    if folder is not None:
        run("mimic_write", result, os.fsencode(folder))
    count = get("mimic_count", result)
    return Mimic(
        [Graph._of(call("mimic_network", result, index)) for index in range(count)],
        Model._of(call("mimic_model", result)),
        Table(Handle("netgrow_table", get("mimic_realism", result), owner=result)),
        get("mimic_verdict", result),
        seed,
        Bundle(Handle("netgrow_bundle", get("mimic_bundle", result), owner=result)),
    )
