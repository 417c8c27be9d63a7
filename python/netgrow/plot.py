"""Figures with matplotlib, which is imported only when one is drawn.

Each function draws on the axes that it is given, or else on a new figure, and returns them.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np

from . import _diagrams
from . import theory as _theory
from ._measures import NodeValue
from .ensembles import Ensemble
from .errors import ArgumentError
from .fitting import Comparison, Fit
from .graph import Graph
from .laws import PowerLaw
from .model import Model
from .scoring import Scores
from .simulation import Simulation
from .table import Column, Record, Table, _cell

Axes = Any
Source = Graph | Ensemble | Table

_MARKERS = "osD^v<>p"
_GOOD, _BAD, _MUTED = "#1f77b4", "#d62728", "#8c8c8c"
_WIDEST_RATIO = 20
_BAND_NETWORKS = 200
_MOST_MOTIFS = 24
_BASELINE_DASHES = {"chance": ":", "out-degree": "-.", "correlation": "--"}
_BASELINE_GREYS = {"chance": "0.8", "out-degree": "0.55", "correlation": "0.25"}
_ERRORS = {
    "reversed": "reversed\nv → u",
    "indirect": "indirect\nu → w → v",
    "siblings": "siblings\nu ← w → v",
    "other": "other",
}
_ACRONYMS = {"tfs": "TFs", "ffls": "FFLs", "ks": "KS", "tgg": "TGG", "ttg": "TTG", "ttt": "TTT"}
_LABELS = {
    "total": "degree $k$",
    "in": "in-degree $k$",
    "out": "out-degree $k$",
    "probability": "$P(k)$",
    "clustering": "$C(k)$",
    "knn": r"$k_\mathrm{nn}(k)$",
    "knn_normalized": r"$k_\mathrm{nn}(k)\,\langle k\rangle/\langle k^2\rangle$",
    "xi": r"$\xi$",
    "size": "nodes",
}


def _literal(text: object) -> str:
    """A user's text, so that matplotlib shows it as it is. It would take $x$ as a formula, fail on
    bytes that are not UTF-8, and leave out of a legend what begins with an underscore."""
    shown = "\n".join(map(_cell, str(text).split("\n"))).replace("$", r"\$")
    return "\N{ZERO WIDTH SPACE}" + shown if shown.startswith("_") else shown


def _label(name: str) -> str:
    words = (_ACRONYMS.get(word, word) for word in name.split("_"))
    return _LABELS.get(name) or _literal(" ".join(words))


def _new_axes(columns: int = 1, width: float = 5, height: float = 3.7, rows: int = 1) -> Any:
    from matplotlib import pyplot

    return pyplot.subplots(rows, columns, figsize=(width, height), layout="constrained")[1]


def _finish(ax: Axes, x: str, y: str, legend: bool = True) -> Axes:
    low, high = ax.get_xlim()
    if ax.get_xscale() == "log" and low > 0.5 and high < 30 * low and x.endswith("$k$"):
        from matplotlib import ticker  # whose own labels for so few degrees run into each other

        ax.xaxis.set_minor_formatter(ticker.LogFormatter(minor_thresholds=(1.5, 0.4)))
        ax.xaxis.set_major_formatter(ticker.LogFormatter())
    ax.set(xlabel=x, ylabel=y)
    ax.spines[["top", "right"]].set_visible(False)
    if legend and ax.get_legend_handles_labels()[1]:
        ax.legend(frameon=False, fontsize="small")
    return ax


def _groups(
    columns: dict[str, Column], names: Sequence[str]
) -> Iterator[tuple[str, dict[str, Column]]]:
    """The rows of each combination of values in the named columns, with a label."""
    rows = range(len(next(iter(columns.values()))))
    labels = [", ".join(f"{_label(n)} = {_short(columns[n][i])}" for n in names) for i in rows]
    for label in dict.fromkeys(labels):
        keep = np.array(labels) == label
        yield label, {name: column[keep] for name, column in columns.items()}


def _short(value: Any) -> str:
    return f"{value:g}" if isinstance(value, float) else _literal(value)


def powerlaw(fit: PowerLaw, *, label: str | None = None, ax: Axes = None) -> Axes:
    """The survival function of a sample, with the law that was fitted to its tail."""
    ax = _new_axes() if ax is None else ax
    curve = fit.curve
    many, label = len(curve) > 5000, label and _literal(label)
    ax.loglog(curve["value"], curve["survival"], "o", ms=3, label=label, rasterized=many)
    law = rf"power law, $\alpha$ = {fit['alpha']:.2f} from {fit['xmin']:g}"
    tested = f" (p = {fit['p']:.2f})" if "p" in fit else ""
    ax.loglog(
        curve["value"], curve["fitted_survival"], "--", color="black", lw=1, label=law + tested
    )
    return _finish(ax, "$x$", r"$P(X \geq x)$")


def _survival(values: Column, points: Column) -> Column:
    positive = np.sort(values[values > 0])
    shares: Column = (len(positive) - np.searchsorted(positive, points)) / max(len(positive), 1)
    return shares


def _draw_degree_bands(ax: Axes, ensemble: Ensemble, of: NodeValue, label: str | None) -> None:
    samples: dict[str, list[Column]] = {}
    for row, network in ensemble.networks(_BAND_NETWORKS):
        point = [f"{_label(name)} = {_short(row[name])}" for name in ensemble.varied]
        name = ", ".join([_literal(label or ensemble.model.name), *point])
        samples.setdefault(name, []).append(network.node_values(of))
    for name, values in samples.items():
        greatest = max(each.max(initial=1) for each in values)
        points = np.unique(np.geomspace(1, greatest, 200).round())
        shares = [_survival(each, points) for each in values]
        low, median, high = np.quantile(shares, [0.025, 0.5, 0.975], axis=0)
        rows = {"degree": points, "share": median, "share_low": low, "share_high": high}
        _draw_band(ax, rows, "share", name)


def degrees(
    graph: Graph | Ensemble,
    of: NodeValue = "total",
    *,
    fit: PowerLaw | bool = True,
    theory: Model | None = None,
    band: Ensemble | None = None,
    label: str | None = None,
    ax: Axes = None,
) -> Axes:
    """The share of nodes with at least each degree, among those with any.

    Args:
        graph: the network; or an ensemble, as its median in a band that holds 95% of it.
        of: which degree, or "downlinks" for the participation in them.
        fit: whether to draw a fitted power law, or one from ``graph.powerlaw(of)``.
        theory: an mm-fitness model, whose exact limit law is drawn too.
        band: an ensemble to draw under the network.
        label: of the points.
        ax: where to draw.
    """
    if theory is not None and theory.name != "mm-fitness":
        raise ArgumentError(f"only mm-fitness has a theory, not {theory.name}")
    ax = _new_axes() if ax is None else ax
    if band is not None:
        _draw_degree_bands(ax, band, of, None)
    if isinstance(graph, Ensemble):
        _draw_degree_bands(ax, graph, of, label)
    elif fit:
        powerlaw(fit if isinstance(fit, PowerLaw) else graph.powerlaw(of), label=label, ax=ax)
    else:
        values = graph.node_values(of)
        points = np.unique(values[values > 0])
        ax.loglog(points, _survival(values, points), "o", ms=3, label=label and _literal(label))
    if theory is not None:
        a, m, xi = (theory.parameters[name] for name in ("a", "m", "xi"))
        law = _theory.degrees(a, m, xi, round(max(ax.dataLim.xmax, 0)))
        name = rf"theory, $\gamma$ = {_theory.exponent(a, m, xi):.2f}"
        ax.loglog(law["degree"], law["survival"], color=_BAD, lw=1, label=name)
    return _finish(
        ax,
        "downlinks $k$ that contain a node" if of == "downlinks" else _label(of),
        r"$P(K \geq k)$",
    )


def _positive(column: Column) -> Column:
    return np.where(column > 0, column, np.nan)


def _draw_band(ax: Axes, rows: dict[str, Column], quantity: str, label: str) -> None:
    (line,) = ax.loglog(rows["degree"], _positive(rows[quantity]), lw=1.5, label=label)
    if f"{quantity}_low" in rows:
        low, high = rows[f"{quantity}_low"], _positive(rows[f"{quantity}_high"])
        ax.fill_between(rows["degree"], low, high, color=line.get_color(), alpha=0.2, lw=0)


def spectrum(
    quantity: str,
    *sources: Source,
    labels: Sequence[str] | None = None,
    bins_per_octave: int = 2,
    ax: Axes = None,
) -> Axes:
    """A column of the spectrum against degree: probability, clustering, knn or knn_normalized.

    A graph is drawn as points, in logarithmic bins. An ensemble is a line for each of its points,
    in the band that holds 95% of its networks. The table of ``graph.null_spectrum()`` is the
    network's points over the band of its null networks.
    """
    if labels is not None and len(labels) != len(sources):
        raise ArgumentError(f"there are {len(labels)} labels for {len(sources)} sources")
    ax = _new_axes() if ax is None else ax
    for i, source in enumerate(sources):
        if isinstance(source, Ensemble):
            name = _literal(source.model.name if labels is None else labels[i])
            for point, rows in _groups(dict(source.spectra), source.varied):
                _draw_band(ax, rows, quantity, ", ".join(filter(None, [name, point])))
            continue
        if isinstance(source, Table):
            table, kind = source, "observed"
        else:
            table = source.spectrum(bins_per_octave=bins_per_octave)
            kind = "grown" if source.origin else "observed"
        name = f"{kind}, {table['nodes'].sum():,} nodes" if labels is None else _literal(labels[i])
        x, y = _positive(table["degree"]), _positive(table[quantity])
        ax.loglog(x, y, _MARKERS[i % len(_MARKERS)], ms=4, label=name, zorder=3)
        if f"{quantity}_null" in table:
            rows = dict(table) | {"degree": x, quantity: table[f"{quantity}_null"]}
            _draw_band(ax, rows, quantity, "null networks")
    return _finish(ax, _label("total"), _label(quantity))


def clustering(*sources: Source, **keywords: Any) -> Axes:
    """C(k), as spectrum() draws it."""
    return spectrum("clustering", *sources, **keywords)


def knn(*sources: Source, **keywords: Any) -> Axes:
    """knn(k), as spectrum() draws it."""
    return spectrum("knn", *sources, **keywords)


def spectra(*sources: Source, axes: Sequence[Axes] | None = None, **keywords: Any) -> list[Axes]:
    """P(k), C(k) and knn(k) side by side, as spectrum() draws them."""
    panels = list(_new_axes(3, 10.5, 3.3) if axes is None else axes)
    for quantity, ax in zip(("probability", "clustering", "knn"), panels, strict=True):
        spectrum(quantity, *sources, ax=ax, **keywords)
    fullest = max(panels, key=lambda ax: len(ax.get_legend_handles_labels()[1]))
    for ax in panels:
        if ax is not fullest and ax.get_legend():
            ax.get_legend().remove()
    return panels


def sweep(ensemble: Ensemble, statistic: str, x: str | None = None, *, ax: Axes = None) -> Axes:
    """The mean of a statistic against a varied parameter, by default the last, in the band that
    holds 95% of the networks. There is a curve for each value of the other varied parameters."""
    varied = ensemble.varied
    x = "size" if x == "nodes" else x or (varied[-1] if varied else "")
    if x not in varied:
        raise ArgumentError(f"x must be a parameter that the sweep varies: {varied}")
    columns = ensemble.summary.select(statistic=statistic)
    if len(columns[x]) == 0:
        known = ", ".join(dict.fromkeys(ensemble.summary["statistic"]))
        raise ArgumentError(f"there is no statistic {statistic!r}; there are {known}")
    ax = _new_axes() if ax is None else ax
    for i, (label, rows) in enumerate(_groups(columns, [name for name in varied if name != x])):
        at, mean, low, high = (rows[n][np.argsort(rows[x])] for n in (x, "mean", "low", "high"))
        (line,) = ax.plot(at, mean, marker=_MARKERS[i % len(_MARKERS)], ms=4, label=label or None)
        ax.fill_between(at, low, high, color=line.get_color(), alpha=0.15, lw=0)
    return _finish(ax, _label(x), _label(statistic))


def _draw_diagrams(ax: Axes, rows: list[Record]) -> None:
    from matplotlib import offsetbox

    ax.tick_params(axis="y", length=0, pad=_diagrams.SIZE + 8)
    for y, row in enumerate(rows):
        place = {"xycoords": ax.get_yaxis_transform(), "boxcoords": "offset points"}
        offset = (-_diagrams.SIZE / 2 - 4, 0)
        box = _diagrams.diagram(row["edges"])
        artist = offsetbox.AnnotationBbox(box, (0, y), offset, frameon=False, **place)
        ax.add_artist(artist).set_in_layout(False)  # the padding of the labels makes its room


def _tested_motifs(table: Table, connected: bool) -> list[Record]:
    """Those in which a null network differs from the network. A count that differs from a constant
    one has no z, and gets an infinite one."""
    rows = [row for row in table.rows() if min(row["p"], row["p_fewer"]) < 1]
    for row in rows:
        if np.isnan(row["z"]):
            row["z"] = np.inf if row["p"] < row["p_fewer"] else -np.inf
    return [row for row in rows if not connected or _diagrams.is_connected(row["edges"])]


def _draw_z_scores(ax: Axes, rows: list[Record]) -> None:
    colors = [
        _BAD if row["p_adjusted"] <= 0.05 else _GOOD if row["p_fewer_adjusted"] <= 0.05 else _MUTED
        for row in rows
    ]
    scores = np.array([row["z"] for row in rows])
    edge = 1.15 * np.abs(scores[np.isfinite(scores)]).max(initial=4)
    ax.axvspan(-2, 2, color=_MUTED, alpha=0.15, lw=0)
    ax.barh(range(len(rows)), scores.clip(-edge, edge), color=colors or None, height=0.6)
    ax.axvline(0, color="black", lw=0.8)
    for y in np.flatnonzero(np.isinf(scores)):
        mean, side = rows[y]["null_mean"], np.sign(scores[y])
        words = f"{mean:,.0f} in every null network" if mean else "in no null network"
        ax.plot(side * edge, y, ">" if side > 0 else "<", color=colors[y], ms=14, clip_on=False)
        ax.text(side * edge / 2, y, words, color="white", ha="center", va="center", size="x-small")


def motifs(
    table: Table, *, most: int = _MOST_MOTIFS, connected: bool = False, ax: Axes = None
) -> Axes:
    """The z-scores of ``graph.motifs(nulls=...)``, each beside a diagram of its motif.

    It shows the motifs that the null networks do not fix, or if those are more than `most`, the
    most enriched. A bar is grey unless its adjusted p is at most 0.05. An arrow marks a motif whose
    z is infinite, such as one that no null network has. `connected` leaves out the triads in which
    a node has no edge.
    """
    if "z" not in table:
        raise ArgumentError('z-scores need null networks: use graph.motifs(nulls="auto")')
    rows = _tested_motifs(table, connected)
    if len(rows) > most:
        rows = sorted(rows, key=lambda row: (row["p_adjusted"] > 0.05, -row["z"]))[:most]
    ax = _new_axes(1, 7, 1 + 0.43 * len(rows)) if ax is None else ax
    _draw_z_scores(ax, rows)
    names = [row["motif" if row["name"] == row["edges"] else "name"] for row in rows]
    labels = [f"{_literal(name)} ({row['count']:,})" for name, row in zip(names, rows)]
    ax.set_yticks(range(len(rows)), labels, fontsize="small")
    ax.set_ylim(max(len(rows), 1) - 0.4, -0.6)
    _draw_diagrams(ax, rows)
    return _finish(ax, "z-score against null networks", "")


def _draw_ratios(ax: Axes, rows: list[Record]) -> None:
    """An arrowhead marks a median that lies beyond the axis."""
    from matplotlib import ticker

    ratios = np.array(
        [[row[n] / row["observed"] for n in ("low", "median", "high")] for row in rows]
    )
    shown = np.clip(ratios, 1 / _WIDEST_RATIO, _WIDEST_RATIO)
    for y, (low, median, high) in enumerate(shown):
        color = _GOOD if rows[y]["verdict"] == "fits" else _BAD
        marker = "o" if median == ratios[y, 1] else "<" if median < 1 else ">"
        ax.plot([low, high], [y, y], color=color, lw=2, alpha=0.5)
        ax.plot(median, y, marker, color=color, ms=5)
    ax.axvline(1, color="black", lw=0.8, zorder=0)
    edge = 1.2 * max(2, shown.max(initial=1), 1 / shown.min(initial=1))
    ticks = [tick for tick in (0.1, 0.2, 0.5, 1, 2, 5, 10) if 1 / edge < tick < edge]
    ax.set(xscale="log", xlim=(1 / edge, edge))
    ax.set_xticks(ticks, [_short(tick) for tick in ticks])
    ax.xaxis.set_minor_locator(ticker.NullLocator())


def comparison(result: Comparison | Fit, *, model: str | None = None, ax: Axes = None) -> Axes:
    """Each statistic of a model's networks over the observed value: the median and the 95%
    interval, red where the model does not fit. Of a fit it shows the best model, or the one named.

    A statistic that is observed to be 0, such as a distance, has no ratio and gets its median as
    text.
    """
    if isinstance(result, Fit):
        name = model or next(iter(result.models))
    else:
        name = model or (result.model.name if result.model else "the set")
    rows = [row for row in result.statistics.rows() if row.get("model", name) == name]
    if not rows:
        raise ArgumentError(f"{name!r} was not fitted")
    rows = [row for row in rows if np.isfinite(row["observed"] + row["median"])]
    ratios = [row for row in rows if row["observed"]]
    rows = ratios + [row for row in rows if not row["observed"]]
    ax = _new_axes(1, 6, 1.1 + 0.2 * len(rows)) if ax is None else ax
    _draw_ratios(ax, ratios)
    for y, row in enumerate(rows[len(ratios) :], len(ratios)):
        color = _GOOD if row["verdict"] == "fits" else _BAD
        ax.text(1.03, y, f"{row['median']:.2g}", color=color, va="center", fontsize="small")
    held_out = [" (held out)" if row.get("role") == "held out" else "" for row in rows]
    names = [_label(row["statistic"]) + note for row, note in zip(rows, held_out)]
    ax.set_yticks(range(len(rows)), names, fontsize="small")
    ax.set(ylim=(len(rows) - 0.4, -0.6), title=_literal(name))
    ax.grid(axis="y", color=_MUTED, alpha=0.15)
    return _finish(ax, "model / observed (median and 95% interval)", "")


def _rows_by_prediction(scores: Scores, table: str) -> Iterator[tuple[Record, dict[str, Column]]]:
    if not isinstance(scores, Scores):
        raise TypeError(f"expected the result of netgrow.score, not {type(scores).__name__}")
    for row in scores.rows.rows():
        yield row, getattr(scores, table).select(prediction=row["prediction"])


def curves(scores: Scores, *, axes: Sequence[Axes] | None = None) -> list[Axes]:
    """The precision-recall and ROC curves of a ``netgrow.score`` side by side, with their areas.
    The baselines are the thin, broken lines."""
    drawn = list(_rows_by_prediction(scores, "curves"))
    precision, roc = _new_axes(2, 9.5, 4) if axes is None else axes
    for row, points in drawn:
        name, dashes = row["prediction"], _BASELINE_DASHES.get(row["prediction"])
        style = {"color": "black", "ls": dashes, "lw": 1} if dashes else {}
        for ax, x, y, area in (
            (precision, "recall", "precision", f"AUPR {row['aupr']:.3f}"),
            (roc, "false_positive_rate", "recall", f"AUROC {row['auroc']:.3f}"),
        ):
            ax.plot(points[x], points[y], label=f"{_literal(name)}, {area}", **style)
            ax.set(xlim=(0, 1), ylim=(0, 1.02))
    return [
        _finish(precision, "recall", "precision"),
        _finish(roc, "false positive rate", "recall"),
    ]


def errors(scores: Scores, *, ax: Axes = None) -> Axes:
    """Which kinds of false pair each prediction and baseline of a ``netgrow.score`` ranks early."""
    drawn = list(_rows_by_prediction(scores, "motifs"))
    ax = _new_axes(1, 7, 2 + 0.5 * len(drawn)) if ax is None else ax
    height, kinds = 0.8 / len(drawn), drawn[0][1]["motif"]
    for i, (row, motifs) in enumerate(drawn):
        places = np.arange(len(kinds)) - 0.4 + (i + 0.5) * height
        color = _BASELINE_GREYS.get(row["prediction"])
        ax.barh(
            places, 100 * motifs["share"], height, color=color, label=_literal(row["prediction"])
        )
    ax.set_yticks(range(len(kinds)), [_ERRORS[kind] for kind in kinds])
    ax.set_ylim(len(kinds) - 0.5, -0.5)
    return _finish(ax, "share of the false pairs u → v that rank early (%)", "")


def likeness(simulation: Simulation, *, axes: Sequence[Axes] | None = None) -> list[Axes]:
    """Simulated against real expression, on six axes, or on eight for counts. The real curves are
    black, and are there only if the real data itself was given as ``like``."""
    if not isinstance(simulation, Simulation) or simulation.distributions is None:
        raise ArgumentError("expected a result of netgrow.simulate that has its diagnostics")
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
        axes = _new_axes(len(panels) // 2, 1.7 * len(panels), 5.6, rows=2).ravel()
    for ax, (names, x, y) in zip(axes, panels, strict=True):
        for name, dashes in zip(names, ("-", "--")):
            for side, color in (("real", "black"), ("simulated", _GOOD)):
                if name not in curves or np.isnan(curves[name][side]).all():
                    continue
                at = curves["mean"][side] if name == "sd_by_mean" else curves[name]["at"]
                ax.plot(at, curves[name][side], dashes, color=color, label=side)
        if names[0] in ("sd", "sd_by_mean", "depth_per_gene", "component") and "zeros" in curves:
            ax.set_yscale("log")
        _finish(ax, x, y, legend=ax is axes[0])
    return list(axes)
