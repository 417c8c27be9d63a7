"""What the page of a benchmark shows."""

from __future__ import annotations

import csv
import json
import os
import warnings
from typing import Any

from .. import plot
from ..errors import ArgumentError, FileError, FormatError, ReadWarning
from ..files import read
from ..graph import Graph
from ..plot._axes import literal, shortened
from ..scoring import Scores, score
from ..simulation import Simulation
from . import _page
from ._network import drawings

_BASELINES = ("chance", "out-degree", "correlation")
_FIGURES = {
    "auroc": "AUROC of correlation, on the genes and samples that were compared",
    "aupr_ratio": "AUPR of correlation over chance, on the same",
    "edge_r": "median size of the correlation of a TF and its target",
    "sibling_r": "median size of the correlation of two targets of one TF",
    "background_r": "median size of the correlation of any two genes",
    "sign_agreement": "share of edges whose correlation has their sign",
    "first_component": "share of the variance in the first principal component",
    "variance_order": "share of edges whose target varies more than its TF",
    "zeros": "share of zeros",
}


def _text(folder: str, name: str) -> str:
    """Empty if there is no such file, as in a folder that a user has put together."""
    try:
        with open(os.path.join(folder, name), encoding="utf-8", errors="surrogateescape") as file:
            return file.read()
    except FileNotFoundError:
        return ""
    except OSError as error:
        raise FileError(f"cannot read {error.filename}: {error.strerror}") from None


def _run_in(folder: str) -> tuple[dict[str, Any], list[Any]]:
    """The manifest, and the rows of the diagnostics."""
    name = "manifest.json"
    try:
        manifest = json.loads(_text(folder, name) or "{}")
        is_ours = isinstance(manifest, dict) and manifest.get("program") == "netgrow"
        run = {key: manifest[key] for key in ("job", "release", "seed")} if is_ours else {}
        run |= {"summary": dict(manifest["summary"])} if is_ours else {}
        name = "diagnostics.tsv"
        lines = _text(folder, name).splitlines() if is_ours else []
        rows = [
            row | {"simulated": float(row["simulated"]), "real": float(row["real"])}
            for row in csv.DictReader(lines, delimiter="\t")
            if row["figure"] in _FIGURES
        ]
    except (ValueError, KeyError, TypeError, RecursionError, csv.Error):
        raise FormatError(f"{os.path.join(folder, name)} is not as netgrow wrote it") from None
    return run, rows


def _diagnostics(rows: list[Any]) -> list[dict[str, Any]]:
    """The scores of correlation stand in the table of scores. Here they are only of use beside
    those of real data."""
    rows = [
        row for row in rows if row["figure"] in _FIGURES and row["simulated"] == row["simulated"]
    ]
    rows = [row for row in rows if row["real"] == row["real"] or not row["figure"].startswith("au")]
    return [dict(row, meaning=_FIGURES[row["figure"]]) for row in rows]


def score_quietly(truth: Any, predictions: Any, options: dict[str, Any]) -> Scores:
    if isinstance(truth, str):
        has = [
            os.path.exists(os.path.join(truth, n)) for n in ("network_1.tsv", "gold_standard.tsv")
        ]
        if has == [True, False]:
            raise ArgumentError(f"{truth} is no benchmark; name its files network_*.tsv instead")
    elif not isinstance(truth, Graph | Simulation):
        raise TypeError(
            f"the truth is a Simulation, its folder, a Graph or a file, not {type(truth).__name__}"
        )
    with warnings.catch_warnings():
        warnings.simplefilter("ignore", ReadWarning)  # the page has them
        return score(truth, *([] if predictions is None else [predictions]), **options)


def _truth_and_run(source: Any, scores: Scores) -> tuple[Graph, dict[str, Any], list[Any]]:
    if isinstance(source, Simulation):
        run = {"job": "simulate", "release": None, "seed": source.seed, "summary": source.summary}
        return source.network, run, source.diagnostics.rows() if source.diagnostics else []
    if isinstance(source, Graph):
        return source, {}, []
    with warnings.catch_warnings():
        warnings.simplefilter("ignore", ReadWarning)  # the notes of the scores have them
        truth = read(scores.files[0], direction="directed")
    return truth, *(_run_in(source) if os.path.isdir(source) else ({}, []))


def _short_names(names: list[str]) -> dict[str, str]:
    """Without the folders that all predictions lie in."""
    common = os.path.dirname(os.path.commonprefix(names))
    short = {name: name[len(common) :].lstrip("/") if common else name for name in names}
    return {} if set(short.values()) & set(_BASELINES) else short


def _legend_below(ax: Any, names: dict[str, str]) -> None:
    handles, labels = ax.get_legend_handles_labels()
    for long, short in names.items():
        labels = [
            label.replace(literal(long), literal(shortened(short, 30)), 1) for label in labels
        ]
    ax.legend(handles, labels, frameon=False, loc="upper left", bbox_to_anchor=(-0.15, -0.2))


def contents(source: Any, scores: Scores, seed: int, draws: bool) -> dict[str, Any]:
    truth, run, diagnostics = _truth_and_run(source, scores)
    rows = {row["prediction"]: row for row in scores.rows.rows()}
    names = _short_names([name for name in rows if name not in _BASELINES])
    for name, row in rows.items():
        errors = [each for each in scores.motifs.rows() if each["prediction"] == name]
        errors = [each for each in errors if each["motif"] != "other" and each["enrichment"] > 1]
        worst = max(errors, key=lambda each: float(each["share"]), default=None)
        row |= {"name": names.get(name, name), "worst": worst}
    baselines = {name: rows.pop(name) for name in _BASELINES if name in rows}
    height = 3.4 + 0.22 * (len(rows) + len(baselines))

    def curves(axes: list[Any]) -> None:
        for ax in plot.curves(scores, axes=axes):
            _legend_below(ax, names)

    return {
        "truth": truth,
        "tfs": truth.tf_count(),
        "run": run,
        "diagnostics": _diagnostics(diagnostics),
        "methods": sorted(rows.values(), key=lambda row: -float(row["aupr"])),
        "baselines": baselines,
        "notes": scores.notes.rows(),
        "names": names,
        "curves": _page.charts(curves, 2, 4.4, height),
        "errors": _page.chart(
            lambda ax: _legend_below(plot.errors(scores, ax=ax), names), 4.8, height + 0.3
        ),
        "drawings": drawings(truth, seed) if draws else {},
    }
