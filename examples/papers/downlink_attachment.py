"""Paper 2, Abdelzaher et al.: the motif shares, Fig. 4, and Tables 4 and 5."""

import itertools
import random
from collections.abc import Iterator
from typing import Any

import numpy as np

import netgrow
from output import Output, panels

TARGETS, TARGET_NODES = 5, 100
SUBSTRATES, SUBSTRATE_NODES = 5, (10, 20, 30, 40)
KERNELS = ("linear", "power", "sigmoid")
METHODS = (*KERNELS, "target", "substrate")
EXPONENTS = ("in", "out", "total", "downlinks")

Seeds = Iterator[int]


def seeds_from(seed: int) -> Seeds:
    source = random.Random(seed)
    return (source.getrandbits(32) for _ in itertools.count())


def motif_shares(out: Output, network: netgrow.Graph) -> None:
    """The share of edges in each motif, and the counts that the paper quotes."""
    out.table("paper2_motif_shares", network.edge_shares().rows())
    rows = []
    for part, graph in (("whole", network), ("largest component", network.largest_component())):
        counts = {
            name: graph.stats()[name] for name in ("nodes", "edges", "self_loops", "components")
        }
        inside = np.count_nonzero(graph.node_values("downlinks"))
        rows.append({"part": part, **counts, "nodes_in_downlinks": inside, **graph.vmn().summary()})
    out.table("paper2_counts", rows)


def vmn_degrees(out: Output, network: netgrow.Graph, seed: int) -> None:
    """Fig. 4: the degrees of three subnetworks of 500 nodes, and of their VMNs."""
    source, seeds = network.largest_component(), seeds_from(seed)
    axes, rows = panels(1, 2), []
    for number in (1, 2, 3):
        graph = source.extract(min(500, source.node_count), seed=next(seeds))
        sides = (
            ("VMN", graph.vmn().degree_distribution(), "downlinks"),
            ("subnetwork", graph.degree_distribution(), "nodes"),
        )
        for ax, (kind, table, unit) in zip(axes, sides):
            degrees, counts = table["degree"], table[unit]
            ax.loglog(
                degrees,
                counts,
                "os^"[number - 1],
                ms=3,
                alpha=0.7,
                label=f"{number}: {counts.sum():,} {unit}",
            )
            ax.set(title=kind, xlabel="degree", ylabel=unit)
            key = {"subnetwork": number, "kind": kind}
            rows += [key | {"degree": k, "count": n} for k, n in zip(degrees, counts)]
    for ax in axes:
        ax.spines[["top", "right"]].set_visible(False)
        ax.legend(frameon=False, fontsize="small")
    out.table("paper2_fig4", rows)
    out.figure("paper2_fig4", axes[0])


def model_for(method: str, substrate: netgrow.Graph, target: netgrow.Graph) -> netgrow.Model:
    if method in KERNELS:
        return netgrow.Model("kernel", substrate=substrate, kernel=method)
    return netgrow.Model(
        "downlink", substrate=substrate, target=target if method == "target" else None
    )


def exponents(graph: netgrow.Graph, xmin: int) -> list[float]:
    """NaN where all values are the same."""

    def exponent(of: Any) -> float:
        try:
            return float(graph.powerlaw(of, xmin=xmin)["alpha"])
        except netgrow.DataError:
            return np.nan

    return [exponent(of) for of in EXPONENTS]


def differences(target: netgrow.Graph, seeds: Seeds, xmin: int) -> dict[str, Any]:
    """For each method, a row of differences from the target's exponents for each substrate."""
    substrates = [
        target.extract(n, seed=next(seeds)) for n in SUBSTRATE_NODES for _ in range(SUBSTRATES)
    ]
    found, wanted = {}, exponents(target, xmin)
    for method in METHODS:
        grown = (
            model_for(method, s, target).grow(TARGET_NODES, seed=next(seeds)) for s in substrates
        )
        found[method] = np.abs(np.array([exponents(graph, xmin) for graph in grown]) - wanted)
    return found


def exponent_differences(
    out: Output, network: netgrow.Graph, runs: dict[str, Any], xmin: int
) -> None:
    """Tables 4 and 5. Five targets are few, so the whole experiment is also repeated."""
    source, seeds = network.largest_component(), seeds_from(runs["seed"])
    rows: list[dict[str, Any]] = []
    for experiment, number in itertools.product(range(runs["replicates"]), range(TARGETS)):
        target = source.extract(TARGET_NODES, seed=next(seeds))
        for method, gaps in differences(target, seeds, xmin).items():
            for of, column in zip(EXPONENTS, gaps.T):
                defined = column[np.isfinite(column)]
                mean, sd = (
                    (defined.mean(), defined.std(ddof=1)) if len(defined) > 1 else (np.nan,) * 2
                )
                key = {
                    "experiment": experiment + 1,
                    "target": number + 1,
                    "method": method,
                    "of": of,
                }
                rows.append(key | {"networks": len(defined), "difference": mean, "sd": sd})
    once = [row for row in rows if row["experiment"] == 1]
    out.table("paper2_table4", [row for row in once if row["of"] != "downlinks"])
    out.table("paper2_table5", [row for row in once if row["of"] == "downlinks"])
    out.table("paper2_tables_repeated", rows)
    draw_differences(out, rows)


def draw_differences(out: Output, rows: list[dict[str, Any]]) -> None:
    """A dot for each target, and a bar at their median."""
    for ax, of in zip(panels(2, 2).flat, EXPONENTS):
        for x, method in enumerate(METHODS):
            means = [r["difference"] for r in rows if (r["method"], r["of"]) == (method, of)]
            color = "C7" if method in KERNELS else "C0"
            ax.plot(
                x + np.linspace(-0.25, 0.25, len(means)), means, "o", ms=3, color=color, alpha=0.7
            )
            ax.hlines(np.nanmedian(means), x - 0.35, x + 0.35, color="black", zorder=3)
        ax.set_xticks(range(len(METHODS)), METHODS)
        title = "participation in downlinks" if of == "downlinks" else f"{of} degree"
        ax.set(title=title, ylabel="difference of exponents", ylim=(0, None))
        ax.spines[["top", "right"]].set_visible(False)
    out.figure("paper2_tables", ax)
