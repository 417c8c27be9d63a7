"""Paper 1, Takemoto and Oosawa: Figs. 2 to 8."""

from collections.abc import Iterator
from statistics import fmean, stdev
from typing import Any

import numpy as np

import netgrow
from output import Output, panels

A = 5
LARGE, SMALL = 50_000, 12_800
MS, XIS = (1, 2, 3, 4), (0, 1, 3, 7, 15)

# Figs. 2, 4 and 6 each have these two panels of (m, xi).
SERIES = {"m = 2": [(2, xi) for xi in XIS], r"$\xi$ = 7": [(m, 7) for m in MS]}
POINTS = sorted({point for series in SERIES.values() for point in series})

LEAST_DEGREE = 40  # of the slopes: below it the spectra bend


def label(title: str, m: int, xi: int) -> str:
    return rf"$\xi$ = {xi}" if title.startswith("m") else f"m = {m}"


def degree_distributions(out: Output, runs: dict[str, Any]) -> None:
    """Fig. 2, and how well the exponent of Eq. 11 can be read from a network."""
    first: dict[tuple[int, int], netgrow.Table] = {}
    exponents = []
    for m, xi in POINTS:
        model = netgrow.Model("mm-fitness", a=A, m=m, xi=xi)
        waring, plain = [], []
        for replicate in range(runs["replicates"]):
            graph = model.grow(LARGE, seed=runs["seed"], replicate=replicate)
            first.setdefault((m, xi), graph.degree_distribution())
            waring.append(netgrow.waring(graph)["gamma"])
            plain.append(graph.powerlaw()["alpha"])
        row = {"m": m, "xi": xi, "gamma": netgrow.theory.exponent(A, m, xi)}
        for name, values in (("waring", waring), ("power_law", plain)):
            row |= {name: fmean(values), f"{name}_sd": stdev(values)}
        exponents.append(row)
    out.table("paper1_exponents", exponents)
    rows = [{"m": m, "xi": xi, **row} for (m, xi), table in first.items() for row in table.rows()]
    out.table("paper1_fig2", rows)

    for ax, (title, series) in zip(panels(1, 2, sharey=True), SERIES.items()):
        for m, xi in series:
            found = first[m, xi]
            name = rf"{label(title, m, xi)}, $\gamma$ = {netgrow.theory.exponent(A, m, xi):.2f}"
            (dots,) = ax.loglog(found["degree"], found["at_least"], "o", ms=2.5, label=name)
            law = netgrow.theory.degrees(A, m, xi, found["degree"][-1])
            ax.loglog(law["degree"], law["survival"], color=dots.get_color(), lw=0.8)
        ax.set(title=title, xlabel="degree $k$", ylabel=r"$P(K \geq k)$", ylim=(0.5 / LARGE, 1.5))
        ax.spines[["top", "right"]].set_visible(False)
        ax.legend(frameon=False, fontsize="small")
    out.figure("paper1_fig2", ax)


def guide(ax: Any, exponent: float, through: tuple[float, float], style: str = "-") -> None:
    degrees = np.array([LEAST_DEGREE, 1000])
    heights = through[1] * (degrees / through[0]) ** exponent
    ax.loglog(degrees, heights, style, color="black", lw=0.8, label=f"$k^{{{exponent}}}$")


def spectra(out: Output, runs: dict[str, Any]) -> None:
    """Figs. 4 and 6, with the paper's guide lines."""
    pooled = {
        (m, xi): netgrow.ensemble("mm-fitness", LARGE, a=A, m=m, xi=xi, **runs) for m, xi in POINTS
    }
    out.table("paper1_fig4_fig6", [row for e in pooled.values() for row in e.spectra.rows()])
    slopes = [
        {"m": m, "xi": xi}
        | {q: netgrow.slope(e.spectra, q, LEAST_DEGREE) for q in ("clustering", "knn")}
        for (m, xi), e in pooled.items()
    ]
    out.table("paper1_slopes", slopes)

    clustering, knn = panels(1, 2, width=5), panels(1, 2, width=5)
    for quantity, axes in (("clustering", clustering), ("knn", knn)):
        for ax, (title, series) in zip(axes, SERIES.items()):
            names = [label(title, *point) for point in series]
            netgrow.plot.spectrum(quantity, *(pooled[p] for p in series), labels=names, ax=ax)
            ax.set_title(title)
    for ax in clustering:
        guide(ax, -1, (100, 0.012))
    guide(knn[0], -0.3, (100, 300))
    guide(knn[0], 0.2, (100, 11), "--")
    guide(knn[1], -0.8, (100, 3500))
    for ax in (*clustering, *knn):
        ax.legend(frameon=False, fontsize="small", loc="upper left", bbox_to_anchor=(0.95, 1))
    out.figure("paper1_fig4", clustering[0])
    out.figure("paper1_fig6", knn[0])


def whole_network_statistics(out: Output, runs: dict[str, Any]) -> None:
    """Figs. 3, 5 and 7, as their two projections."""
    grid = netgrow.sweep("mm-fitness", SMALL, a=A, m=MS, xi=XIS, **runs)
    for number, statistic in ((3, "degree_entropy"), (5, "mean_clustering"), (7, "assortativity")):
        out.table(f"paper1_fig{number}", grid.summary.where("statistic", statistic).rows())
        for ax, x in zip(panels(1, 2, sharey=True), ("m", "xi")):
            netgrow.plot.sweep(grid, statistic, x, ax=ax).set_xticks(MS if x == "m" else XIS)
        out.figure(f"paper1_fig{number}", ax)


def with_damage(real: netgrow.Graph, model: netgrow.Model, seed: int) -> Iterator[dict[str, Any]]:
    """With lost and false edges fitted: at the paper's parameters, and then with those too."""
    for fixed in ("a,m,xi", ""):
        fit = netgrow.fit(real, model, fixed=fixed, seed=seed)
        values, ranked = fit.model.parameters, fit.ranking.row(model=model.name)
        yield {
            **{name: values[name] for name in ("a", "m", "xi", "edge_coverage", "false_edges")},
            **{name: ranked[name] for name in ("fits", "p", "fitted_error")},
            **{
                name: fit.statistics.row(statistic=name)["median"]
                for name in (
                    "edges",
                    "mean_clustering",
                    "assortativity",
                    "max_degree",
                    "leaf_share",
                )
            },
        }


def real_networks(
    out: Output, regulatory: netgrow.Graph, metabolic: netgrow.Graph | None, seed: int
) -> None:
    """Fig. 8: real networks against the parameters that the paper chose for them."""
    cases = {"regulatory": (regulatory, {"a": 3, "m": 1, "xi": 20})}
    if metabolic is not None:
        cases["metabolic"] = metabolic, {"a": 3, "m": 2, "xi": 1}
    rows: list[dict[str, Any]] = []
    verdicts: list[dict[str, Any]] = []
    slopes: list[dict[str, Any]] = []
    damaged: list[dict[str, Any]] = []
    for axes, (name, (whole, parameters)) in zip(
        panels(len(cases), 3, squeeze=False), cases.items()
    ):
        real = whole.largest_component().undirected()
        model = netgrow.Model("mm-fitness", substrate=None, target=None, **parameters)
        grown = model.grow(real.node_count, seed=seed)
        title = "model ({a}, {m}, {xi})".format(**parameters)
        quantities = "probability", "clustering", "knn_normalized"
        for ax, quantity in zip(axes, quantities):
            netgrow.plot.spectrum(quantity, real, grown, labels=[name, title], ax=ax)
        for source, graph in (("observed", real), ("grown", grown)):
            table, key = graph.spectrum(bins_per_octave=2), {"network": name, "source": source}
            rows += [key | row for row in table.rows()]
            slopes.append(key | {q: netgrow.slope(table, q) for q in quantities})
        compared = netgrow.compare(real, model, complete=True, seed=seed).statistics
        verdicts += [{"network": name, **row} for row in compared.rows()]
        damaged += [{"network": name, **row} for row in with_damage(real, model, seed)]
    out.table("paper1_fig8", rows)
    out.table("paper1_fig8_slopes", slopes)
    out.table("paper1_fig8_statistics", verdicts)
    out.table("paper1_fig8_damaged", damaged)
    out.figure("paper1_fig8", ax)
