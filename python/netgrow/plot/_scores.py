"""The scores of predictions, and how like real data a simulation is."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

import numpy as np

from ..errors import ArgumentError
from ..scoring import Scores
from ..simulation import Simulation
from ..table import Column, Record
from ._axes import GOOD, Axes, finish, literal, new_axes
from ._inputs import refusal

_BASELINE_DASHES = {"chance": ":", "out-degree": "-.", "correlation": "--"}
_BASELINE_GREYS = {"chance": "0.8", "out-degree": "0.55", "correlation": "0.25"}
_ERRORS = {
    "reversed": "reversed\nv → u",
    "indirect": "indirect\nu → w → v",
    "siblings": "siblings\nu ← w → v",
    "other": "other",
}


def _rows_by_prediction(
    plot: str, scores: Scores, table: str
) -> Iterator[tuple[Record, dict[str, Column]]]:
    if not isinstance(scores, Scores):
        raise refusal(plot, "the result of netgrow.score", scores)
    for row in scores.rows.rows():
        yield row, getattr(scores, table).select(prediction=row["prediction"])


def curves(scores: Scores, *, axes: Sequence[Axes] | None = None) -> list[Axes]:
    """The precision-recall and ROC curves of a ``netgrow.score`` side by side, with their areas.
    The baselines are the thin, broken lines."""
    drawn = list(_rows_by_prediction("curves", scores, "curves"))
    precision, roc = new_axes(2, 9.5, 4) if axes is None else axes
    for row, points in drawn:
        name, dashes = row["prediction"], _BASELINE_DASHES.get(row["prediction"])
        style = {"color": "black", "ls": dashes, "lw": 1} if dashes else {}
        for ax, x, y, area in (
            (precision, "recall", "precision", f"AUPR {row['aupr']:.3f}"),
            (roc, "false_positive_rate", "recall", f"AUROC {row['auroc']:.3f}"),
        ):
            ax.plot(points[x], points[y], label=f"{literal(name)}, {area}", **style)
            ax.set(xlim=(0, 1), ylim=(0, 1.02))
    return [
        finish(precision, "recall", "precision"),
        finish(roc, "false positive rate", "recall"),
    ]


def errors(scores: Scores, *, ax: Axes = None) -> Axes:
    """Which kinds of false pair each prediction and baseline of a ``netgrow.score`` ranks early."""
    drawn = list(_rows_by_prediction("errors", scores, "motifs"))
    ax = new_axes(1, 7, 2 + 0.5 * len(drawn)) if ax is None else ax
    height, kinds = 0.8 / len(drawn), drawn[0][1]["motif"]
    for i, (row, motifs) in enumerate(drawn):
        places = np.arange(len(kinds)) - 0.4 + (i + 0.5) * height
        color = _BASELINE_GREYS.get(row["prediction"])
        ax.barh(
            places, 100 * motifs["share"], height, color=color, label=literal(row["prediction"])
        )
    ax.set_yticks(range(len(kinds)), [_ERRORS[kind] for kind in kinds])
    ax.set_ylim(len(kinds) - 0.5, -0.5)
    return finish(ax, "share of the false pairs u → v that rank early (%)", "")


def likeness(simulation: Simulation, *, axes: Sequence[Axes] | None = None) -> list[Axes]:
    """Simulated against real expression, on six axes, or on eight for counts. The real curves are
    black, and are there only if the real data itself was given as ``like``."""
    if not isinstance(simulation, Simulation):
        raise refusal("likeness", "the result of netgrow.simulate", simulation)
    if simulation.distributions is None:
        raise ArgumentError("plot.likeness takes a simulation that has its diagnostics")
    table = simulation.distributions
    curves = {name: table.select(of=name) for name in dict.fromkeys(table["of"])}
    mean = "log2 of the mean count" if "zeros" in curves else "mean"
    panels = [
        (["mean"], "share of the genes", mean),
        (["sd"], "share of the genes", "standard deviation"),
        (["sd_by_mean"], mean, "median standard deviation"),
        (["depth_per_gene"], "share of the cells", "library size over the genes"),
        (["zeros"], "share of the genes", "share of zeros"),
        (["component"], "principal component", "share of the variance"),
        (["background_r"], "share of all pairs", "absolute correlation"),
        (["edge_r", "sibling_r"], "share of the edges (dashed: siblings)", "absolute correlation"),
    ]
    panels = panels if "zeros" in curves else panels[:3] + panels[5:]
    if axes is None:
        axes = new_axes(len(panels) // 2, 1.7 * len(panels), 5.6, rows=2).ravel()
    for ax, (names, x, y) in zip(axes, panels, strict=True):
        for name, dashes in zip(names, ("-", "--")):
            for side, color in (("real", "black"), ("simulated", GOOD)):
                if name not in curves or np.isnan(curves[name][side]).all():
                    continue
                at = curves["mean"][side] if name == "sd_by_mean" else curves[name]["at"]
                ax.plot(at, curves[name][side], dashes, color=color, label=side)
        if names[0] in ("sd", "sd_by_mean", "depth_per_gene", "component") and "zeros" in curves:
            ax.set_yscale("log")
        finish(ax, x, y, legend=ax is axes[0])
    return list(axes)
