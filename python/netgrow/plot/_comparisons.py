"""Statistics against a parameter, and against those of a real network."""

from __future__ import annotations

from typing import Any

import numpy as np

from ..ensembles import Ensemble
from ..errors import ArgumentError
from ..fitting import Comparison, Fit, NetworkComparison
from ..histories import History
from ..look_alikes import Mimic
from ..rewiring import Rewiring
from ..several import SideBySide
from ..table import Record
from ._axes import (
    BAD,
    GOOD,
    MARKERS,
    MUTED,
    Axes,
    finish,
    groups,
    label_of,
    literal,
    new_axes,
    short,
)
from ._inputs import columns_of, refusal, rows_of

_WIDEST_RATIO = 20


def _draw_series(series: Any, statistic: str | None, ax: Axes) -> Axes:
    if isinstance(series, History):
        series = series.series(statistic)
    wanted = "an ensemble from sweep(), or a history or its series()"
    columns = columns_of("sweep", wanted, series, "step")
    if statistic not in columns:
        known = ", ".join(name for name in columns if name != "step")
        raise ArgumentError(f"plot.sweep takes the name of a statistic, one of {known}")
    ax = new_axes() if ax is None else ax
    ax.plot(columns["step"], columns[statistic], marker="o", ms=4)
    return finish(ax, "step", label_of(statistic))


def sweep(
    ensemble: Any, statistic: str | None = None, x: str | None = None, *, ax: Axes = None
) -> Axes:
    """The mean of a statistic against a varied parameter, by default the last, in the band that
    holds 95% of the networks. There is a curve for each value of the other varied parameters.

    Of a history, or its series(), it draws the statistic against the step.
    """
    if not isinstance(ensemble, Ensemble):
        return _draw_series(ensemble, statistic, ax)
    if not ensemble.varied:
        raise ArgumentError(
            "plot.sweep takes an ensemble that varies; give sweep() a list of values"
        )
    varied = ensemble.varied
    x = "size" if x == "nodes" else x or (varied[-1] if varied else "")
    if x not in varied:
        raise ArgumentError(f"x must be a parameter that the sweep varies: {varied}")
    columns = ensemble.summary.select(statistic=statistic or "")
    if not statistic or len(columns[x]) == 0:
        known = ", ".join(dict.fromkeys(ensemble.summary["statistic"]))
        raise ArgumentError(f"plot.sweep takes the name of a statistic, one of {known}")
    ax = new_axes() if ax is None else ax
    for i, (label, rows) in enumerate(groups(columns, [name for name in varied if name != x])):
        at, mean, low, high = (rows[n][np.argsort(rows[x])] for n in (x, "mean", "low", "high"))
        (line,) = ax.plot(at, mean, marker=MARKERS[i % len(MARKERS)], ms=4, label=label or None)
        ax.fill_between(at, low, high, color=line.get_color(), alpha=0.15, lw=0)
    return finish(ax, label_of(x), label_of(statistic))


def _draw_ratios(ax: Axes, rows: list[Record]) -> None:
    """An arrowhead marks a median that lies beyond the axis."""
    from matplotlib import ticker

    ratios = np.array(
        [[row[n] / row["observed"] for n in ("low", "median", "high")] for row in rows]
    )
    shown = np.clip(ratios, 1 / _WIDEST_RATIO, _WIDEST_RATIO)
    for y, (low, median, high) in enumerate(shown):
        color = rows[y]["color"]
        marker = "o" if median == ratios[y, 1] else "<" if median < 1 else ">"
        ax.plot([low, high], [y, y], color=color, lw=2, alpha=0.5)
        ax.plot(median, y, marker, color=color, ms=5)
    ax.axvline(1, color="black", lw=0.8, zorder=0)
    edge = 1.2 * max(2, shown.max(initial=1), 1 / shown.min(initial=1))
    ticks = [tick for tick in (0.1, 0.2, 0.5, 1, 2, 5, 10) if 1 / edge < tick < edge]
    ax.set(xscale="log", xlim=(1 / edge, edge))
    ax.set_xticks(ticks, [short(tick) for tick in ticks])
    ax.xaxis.set_minor_locator(ticker.NullLocator())


def _row(statistic: str, observed: float, values: Any, is_off: bool, **more: Any) -> Record:
    """With the least, the median and the greatest of the values."""
    low, median, high = np.quantile(values, [0, 0.5, 1])
    spread = {"low": low, "median": median, "high": high, "color": BAD if is_off else GOOD}
    return Record(statistic=statistic, observed=observed, **spread, **more)


def _rows_of_model(result: Any, model: str | None) -> tuple[list[Record], str]:
    if isinstance(result, Fit):
        name, table = model or next(iter(result.models)), result.statistics
    elif isinstance(result, Comparison):
        name, table = model or (result.model.name if result.model else "the set"), result.statistics
    elif hasattr(result, "keys") and "observed" in result and "median" in result:
        name, table = model or str(next(iter(result.get("model", [])), "")), result
    else:
        wanted = "the result of compare(), fit(), mimic(), rewire() or compare_networks()"
        if hasattr(result, "keys") and "z" in result:
            raise ArgumentError(f"plot.comparison takes {wanted}; plot.motifs draws z-scores")
        raise refusal("comparison", wanted, result)
    rows = rows_of(columns_of("comparison", "a comparison", table, "low", "high", "verdict"))
    rows = [row for row in rows if row.get("model", name) == name]
    if not rows:
        raise ArgumentError(f"{name!r} was not fitted")
    return [Record(row, color=GOOD if row["verdict"] == "fits" else BAD) for row in rows], name


def _rows_to_compare(result: Any, model: str | None) -> tuple[list[Record], str, str]:
    """With the title, and what the ratio is."""
    if isinstance(result, Mimic):
        made = [f"network_{i + 1}" for i in range(len(result.networks))]
        rows = [
            _row(
                r["statistic"],
                r["real"],
                [r[n] for n in made],
                r["verdict"] == "misses",
                role=r["role"],
            )
            for r in result.realism.rows()
        ]
        return rows, "look-alikes", "look-alike / real (median and range)"
    if isinstance(result, Rewiring):
        spread = "lowest", "after", "highest"
        rows = [
            _row(r["statistic"], r["before"], [r[n] for n in spread], r["role"] == "set")
            for r in result.statistics.rows()
        ]
        return rows, "rewired (red: set)", "after / before (mean and range)"
    if isinstance(result, NetworkComparison):
        pairs = result.statistics.rows()
        return (
            [_row(r["statistic"], r["first"], [r["second"]], False) for r in pairs],
            "",
            "second / first",
        )
    if isinstance(result, SideBySide):
        columns = dict(result.statistics)
        first = columns.pop("network")[0]
        rows = [_row(name, values[0], values[1:], False) for name, values in columns.items()]
        return rows, f"against {first}", "the others / the first (median and range)"
    return *_rows_of_model(result, model), "model / observed (median and 95% interval)"


def comparison(result: Any, *, model: str | None = None, ax: Axes = None) -> Axes:
    """Each statistic of a model's networks over the observed value: the median and the 95%
    interval, red where the model does not fit. Of a fit it shows the best model, or the one named.

    It draws the results of mimic(), rewire() and compare_networks() alike, against the real or the
    first network. A statistic that is observed to be 0, such as a distance, has no ratio and gets
    its median as text.
    """
    rows, name, ratio = _rows_to_compare(result, model)
    rows = [row for row in rows if np.isfinite(row["observed"] + row["median"])]
    ratios = [row for row in rows if row["observed"]]
    rows = ratios + [row for row in rows if not row["observed"]]
    ax = new_axes(1, 6, 1.1 + 0.2 * len(rows)) if ax is None else ax
    _draw_ratios(ax, ratios)
    for y, row in enumerate(rows[len(ratios) :], len(ratios)):
        color = row["color"]
        ax.text(1.03, y, f"{row['median']:.2g}", color=color, va="center", fontsize="small")
    held_out = [" (held out)" if row.get("role") == "held out" else "" for row in rows]
    names = [label_of(row["statistic"]) + note for row, note in zip(rows, held_out)]
    ax.set_yticks(range(len(rows)), names, fontsize="small")
    ax.set(ylim=(max(len(rows), 1) - 0.4, -0.6), title=literal(name))
    ax.grid(axis="y", color=MUTED, alpha=0.15)
    return finish(ax, ratio, "")
