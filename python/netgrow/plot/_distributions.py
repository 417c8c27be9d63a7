"""Distributions of degrees, power laws and spectra."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import numpy as np

from .. import laws
from .. import theory as _theory
from .._measures import NodeValue
from ..ensembles import Ensemble
from ..errors import ArgumentError, DataError
from ..graph import Graph
from ..laws import PowerLaw
from ..model import Model
from ..table import Column
from ._axes import BAD, MARKERS, Axes, finish, groups, label_of, literal, new_axes, short
from ._inputs import columns_of, each_source, is_table, refusal

_BAND_NETWORKS = 200
_SPECTRA = "networks, ensembles, or the tables of spectrum() and null_spectrum()"
_QUANTITIES = ("probability", "clustering", "knn", "knn_normalized")


def powerlaw(fit: Any, *, label: str | None = None, ax: Axes = None) -> Axes:
    """The survival function of a sample, with the law that was fitted to its tail. It takes the
    result of ``netgrow.powerlaw``, or else fits a sample or the degrees of a network."""
    if isinstance(fit, Graph):
        fit = fit.powerlaw()
    elif not isinstance(fit, PowerLaw):
        is_sample = isinstance(fit, list | tuple) or getattr(fit, "ndim", 0) == 1
        if not is_sample or np.asarray(fit).dtype.kind not in "iuf":
            raise refusal("powerlaw", "the result of netgrow.powerlaw, numbers, or a network", fit)
        fit = laws.powerlaw(fit)
    ax = new_axes() if ax is None else ax
    curve = fit.curve
    many, label = len(curve) > 5000, label and literal(label)
    ax.loglog(curve["value"], curve["survival"], "o", ms=3, label=label, rasterized=many)
    law = f"power law, \N{GREEK SMALL LETTER ALPHA} = {fit['alpha']:.2f} from {fit['xmin']:g}"
    if "p" in fit:
        law += f" (p = {fit['p']:.3g})" if fit["p"] else f" (p < {1 / fit['bootstrap']:.2g})"
    ax.loglog(curve["value"], curve["fitted_survival"], "--", color="black", lw=1, label=law)
    return finish(ax, "$x$", r"$P(X \geq x)$")


def _survival(values: Column, points: Column) -> Column:
    positive = np.sort(values[values > 0])
    shares: Column = (len(positive) - np.searchsorted(positive, points)) / max(len(positive), 1)
    return shares


def _draw_degree_bands(ax: Axes, ensemble: Ensemble, of: NodeValue, label: str | None) -> None:
    samples: dict[str, list[Column]] = {}
    for row, network in ensemble.networks(_BAND_NETWORKS):
        point = [f"{label_of(name)} = {short(row[name])}" for name in ensemble.varied]
        name = ", ".join([literal(label or ensemble.model.name), *point])
        samples.setdefault(name, []).append(network.node_values(of))
    for name, values in samples.items():
        greatest = max(each.max(initial=1) for each in values)
        points = np.unique(np.geomspace(1, greatest, 200).round())
        shares = [_survival(each, points) for each in values]
        low, median, high = np.quantile(shares, [0.025, 0.5, 0.975], axis=0)
        rows = {"degree": points, "share": median, "share_low": low, "share_high": high}
        _draw_band(ax, rows, "share", name)


def _draw_degrees(ax: Axes, source: Any, of: NodeValue, fit: Any, label: str | None) -> None:
    if isinstance(source, Ensemble):
        _draw_degree_bands(ax, source, of, label)
        return
    if isinstance(source, Graph) and fit is True:
        try:
            fit = source.powerlaw(of)
        except DataError:  # the degrees hardly differ, and can be drawn all the same
            fit = False
    law = source if isinstance(source, PowerLaw) else fit
    if isinstance(law, PowerLaw):
        powerlaw(law, label=label, ax=ax)
        return
    if isinstance(source, Graph):
        values = source.node_values(of)
    else:
        values = np.repeat(np.asarray(source["degree"]), np.asarray(source["nodes"]))
    points = np.unique(values[values > 0])
    ax.loglog(points, _survival(values, points), "o", ms=3, label=label and literal(label))


def degrees(
    graph: Any,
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
        graph: a network, its file or its degree_distribution(); a list or dict of them, or the
            result of mimic() or rewire(); or an ensemble, as its median in a band that holds 95%.
        of: which degree, or "downlinks" for the participation in them.
        fit: whether to draw a fitted power law, or one from ``graph.powerlaw(of)``. Several
            networks get none.
        theory: an mm-fitness model, whose exact limit law is drawn too.
        band: an ensemble to draw under the network.
        label: of the points.
        ax: where to draw.
    """
    wanted = "a network or its degree_distribution(), a list or dict of them, or an ensemble"
    if not isinstance(of, str):
        raise TypeError("plot.degrees takes several networks as one list or dict, and then `of`")
    sources = list(each_source(graph))
    for _, source in sources:
        if not isinstance(source, Graph | Ensemble | PowerLaw):
            columns_of("degrees", wanted, source, "degree", "nodes", "at_least")
    if not isinstance(band, Ensemble | None):
        raise refusal("degrees", "an ensemble for band", band)
    if not isinstance(theory, Model | None):
        raise refusal("degrees", "an mm-fitness Model for theory", theory)
    if theory is not None and theory.name != "mm-fitness":
        raise ArgumentError(f"only mm-fitness has a theory, not {theory.name}")
    ax = new_axes() if ax is None else ax
    if band is not None:
        _draw_degree_bands(ax, band, of, None)
    for place, (name, source) in enumerate(sources, 1):
        if len(sources) == 1:
            _draw_degrees(
                ax, source, of, fit if isinstance(fit, PowerLaw) else bool(fit), label or name
            )
        else:
            _draw_degrees(ax, source, of, False, name or f"{label or 'network'} {place}")
    if theory is not None:
        a, m, xi = (theory.parameters[name] for name in ("a", "m", "xi"))
        law = _theory.degrees(a, m, xi, round(max(ax.dataLim.xmax, 0)))
        name = rf"theory, $\gamma$ = {_theory.exponent(a, m, xi):.2f}"
        ax.loglog(law["degree"], law["survival"], color=BAD, lw=1, label=name)
    return finish(
        ax,
        "downlinks $k$ that contain a node" if of == "downlinks" else label_of(of),
        r"$P(K \geq k)$",
    )


def _positive(column: Column) -> Column:
    return np.where(column > 0, column, np.nan)


def _draw_band(ax: Axes, rows: dict[str, Column], quantity: str, label: str) -> None:
    (line,) = ax.loglog(rows["degree"], _positive(rows[quantity]), lw=1.5, label=label)
    if f"{quantity}_low" in rows:
        low, high = rows[f"{quantity}_low"], _positive(rows[f"{quantity}_high"])
        ax.fill_between(rows["degree"], low, high, color=line.get_color(), alpha=0.2, lw=0)


def _sources_of_spectra(
    sources: Any, labels: Sequence[str] | None, quantity: str
) -> list[tuple[str | None, Any]]:
    """There may be a label for each argument, or for each source that they hold."""
    found = list(each_source(sources))
    if labels is not None and len(labels) == len(found):
        found = [(label, source) for label, (_, source) in zip(labels, found)]
    elif labels is not None:
        if len(labels) != len(sources):
            raise ArgumentError(f"there are {len(labels)} labels for {len(sources)} sources")
        found = [each for pair in zip(sources, labels) for each in each_source(*pair)]
    if not found:
        raise ArgumentError(f"plot.spectrum takes {_SPECTRA}, and was given none")
    for _, source in found:
        if not isinstance(source, Graph | Ensemble):
            columns_of("spectrum", _SPECTRA, source, "degree", "nodes", quantity)
    return found


def spectrum(
    quantity: str,
    *sources: Any,
    labels: Sequence[str] | None = None,
    bins_per_octave: int = 2,
    ax: Axes = None,
) -> Axes:
    """A column of the spectrum against degree: probability, clustering, knn or knn_normalized.

    A network, its file or its ``spectrum()`` is drawn as points, in logarithmic bins. An ensemble
    is a line for each of its points, in the band that holds 95% of its networks. The table of
    ``graph.null_spectrum()`` is the network's points over the band of its null networks. A list, a
    dict by name, and the result of mimic() or rewire() stand for all that they hold.
    """
    if not isinstance(quantity, str):
        raise refusal("spectrum", f"one of {', '.join(_QUANTITIES)} first", quantity)
    if quantity not in _QUANTITIES:
        raise ArgumentError(f"a spectrum has {', '.join(_QUANTITIES)}, and no {quantity!r}")
    found = _sources_of_spectra(sources, labels, quantity)
    ax = new_axes() if ax is None else ax
    for i, (name, source) in enumerate(found):
        if isinstance(source, Ensemble):
            name = literal(source.model.name if name is None else name)
            for point, rows in groups(dict(source.spectra), source.varied):
                _draw_band(ax, rows, quantity, ", ".join(filter(None, [name, point])))
            continue
        kind = "grown" if isinstance(source, Graph) and source.origin else "observed"
        given = source if is_table(source) else source.spectrum(bins_per_octave=bins_per_octave)
        table = columns_of("spectrum", _SPECTRA, given)
        name = f"{kind}, {table['nodes'].sum():,} nodes" if name is None else literal(name)
        x, y = _positive(table["degree"]), _positive(table[quantity])
        ax.loglog(x, y, MARKERS[i % len(MARKERS)], ms=4, label=name, zorder=3)
        if f"{quantity}_null" in table:
            rows = table | {"degree": x, quantity: table[f"{quantity}_null"]}
            _draw_band(ax, rows, quantity, "null networks")
    return finish(ax, label_of("total"), label_of(quantity))


def clustering(*sources: Any, **keywords: Any) -> Axes:
    """C(k), as spectrum() draws it."""
    return spectrum("clustering", *sources, **keywords)


def knn(*sources: Any, **keywords: Any) -> Axes:
    """knn(k), as spectrum() draws it."""
    return spectrum("knn", *sources, **keywords)


def spectra(*sources: Any, axes: Sequence[Axes] | None = None, **keywords: Any) -> list[Axes]:
    """P(k), C(k) and knn(k) side by side, as spectrum() draws them."""
    found = _sources_of_spectra(sources, keywords.pop("labels", None), "knn")
    keywords["labels"] = [name for name, _ in found]
    panels = list(new_axes(3, 10.5, 3.3) if axes is None else axes)
    for quantity, ax in zip(("probability", "clustering", "knn"), panels, strict=True):
        spectrum(quantity, *(source for _, source in found), ax=ax, **keywords)
    fullest = max(panels, key=lambda ax: len(ax.get_legend_handles_labels()[1]))
    for ax in panels:
        if ax is not fullest and ax.get_legend():
            ax.get_legend().remove()
    return panels
