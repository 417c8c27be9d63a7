"""What the page of one network shows."""

from __future__ import annotations

import math
from typing import Any

import numpy as np

from .. import plot
from .._measures import NodeValue, Nulls, statistics
from .._native import Handle
from ..bundle import Bundle
from ..context import run
from ..fitting import fit as fit_models
from ..graph import Graph
from ..laws import PowerLaw
from ..look_alikes import mimic as make_look_alikes
from ..plot import _modules
from ..plot._motifs import name_of_motif, varying_motifs
from ..table import Record, Table, make_options, record_of
from . import _page

SURVIVAL = "share with at least so many"

LEVEL = 0.05
_HUBS, _MEMBERS, _CHIEF_MOTIFS = 5, 5, 2
_DEGREES: dict[NodeValue, tuple[str, str]] = {
    "total": ("degree", "neighbours of a node"),
    "out": ("out_degree", "targets of a TF"),
    "in": ("in_degree", "regulators of a gene"),
}

# These have their number where the page treats them: the first two beside the induced counts.
_SHOWN_ELSEWHERE = ("ffl", "bifans", "alpha_", "communities")


def degrees_of(graph: Graph) -> dict[NodeValue, tuple[str, str]]:
    """For each: its topic among the findings, and what it counts."""
    return {of: words for of, words in _DEGREES.items() if (of != "total") == graph.directed}


def helps() -> dict[str, str]:
    return {row["name"]: row["help"] for row in statistics().rows()}


def spectra(sources: dict[str, Any], legend_below: bool = False) -> dict[str, str]:
    def drawn(quantity: str, y: str) -> str:
        x = _DEGREES["total"][1]
        return _page.log_chart(
            lambda ax: plot.spectrum(quantity, sources, ax=ax), x, y, legend_below
        )

    return {
        "clustering": drawn("clustering", "clustering"),
        "knn": drawn("knn", "neighbours of its neighbours"),
    }


def drawings(graph: Graph, seed: int, gene: str | None = None) -> dict[str, str]:
    """Those of the whole network, and of `gene` if there is one."""
    made = {"modules": _page.picture(plot.modules, graph, seed=seed)}
    if graph.directed:
        made["hierarchy"] = _page.picture(plot.hierarchy, graph)
    if gene is not None:
        made["neighborhood"] = _page.picture(plot.neighborhood, graph, gene)
    return made


def _law(graph: Graph, of: NodeValue, found: Bundle) -> dict[str, Any]:
    _, counted = _DEGREES[of]
    record, law = found.get(f"power_law_{of}.tsv"), None
    if record is not None:
        law = PowerLaw(record.rows()[0])
        law._source = graph.node_values(of), record._original()

    def draw(ax: Any) -> None:
        plot.degrees(graph, of, fit=law or False, ax=ax)
        if law:
            ax.legend(ax.lines[1:], ["fitted power law"], frameon=False, loc="lower left")

    image = _page.log_chart(draw, counted, SURVIVAL)
    return {"title": counted, "law": law, "image": image}


def _interest(row: Record) -> tuple[bool, bool, float]:
    """Those with a name come first, and then those that no null network has. Among the rest, the
    profile favours neither a huge z from a few cases, nor a slight excess of many."""
    return row["name"] == row["edges"], math.isfinite(row["z"]), -abs(np.nan_to_num(row["profile"]))


def _surprise(row: Record) -> float:
    """For choosing examples. It is large only if a motif is both frequent and much in excess."""
    count, expected = float(row["count"]), float(row["null_mean"]) + 1
    return count * math.log(count / expected) - count + expected


def _null_model(graph: Graph, options: Handle, seed: int, table: Table) -> Record:
    """With its notes, which tell of too few null networks, apart from the description."""
    record = record_of(run("null_describe_test", graph, options, seed, table))
    return Record(record, description=record["description"].removesuffix(record["notes"]).strip())


def _motifs(table: Table, null_model: Record) -> dict[str, Any]:
    rows = sorted(varying_motifs(dict(table), connected=True), key=_interest)
    kinds: dict[str, list[Record]] = {"enriched": [], "depleted": [], "neither": []}
    for row in rows:
        more, fewer = row["p_adjusted"], row["p_fewer_adjusted"]
        kind = "enriched" if more <= LEVEL else "depleted" if fewer <= LEVEL else "neither"
        kinds[kind].append(Record(row, name=name_of_motif(row), p=min(more, fewer)))
    counts = dict(zip(table["motif"], table["count"]))
    named = [row for row in kinds["enriched"] if row["name"] != row["motif"]]
    chief = sorted(named, key=_surprise, reverse=True)[:_CHIEF_MOTIFS]
    return kinds | {
        "chief": chief,
        "varying": len(rows),
        "counts": counts,
        "null_model": null_model,
    }


def _module_table(graph: Graph, seed: int) -> dict[str, Any]:
    found = _modules.members_of(graph, seed, graph.node_count)
    rows = [
        {"color": color, "size": len(nodes), "members": graph.names[nodes[:_MEMBERS]]}
        for color, nodes in zip(_modules.COLORS, found)
    ]
    return {"count": len(found), "rows": rows}


def _fit(graph: Graph, seed: int) -> dict[str, Any]:
    fit = fit_models(graph, seed=seed)
    best = fit.ranking["model"][0]
    rows = np.count_nonzero(fit.statistics["model"] == best)
    return {
        "verdict": fit.verdict,
        "ranking": fit.ranking.rows(),
        "parameters": [row for row in fit.parameters.rows() if row["model"] == best],
        "image": _page.chart(lambda ax: plot.comparison(fit, ax=ax), 5.2, 1.1 + 0.17 * rows),
    }


def _look_alike(graph: Graph, seed: int, draws: bool) -> dict[str, Any]:
    made, labels = make_look_alikes(graph, seed=seed), ["this network", "look-alike"]
    real = graph.largest_component() if made.summary["imitates"] == "largest component" else graph

    def draw(axes: Any) -> None:
        plot.look_alike(real, made, labels=labels, seed=seed, axes=axes)

    return {
        "verdict": made.verdict,
        "model": made.model.name,
        "is_of_a_part": real.node_count < graph.node_count,
        "rows": [row for row in made.realism.rows() if not row["statistic"].startswith("alpha_")],
        "pictures": _page.pictures(draw, 2) if draws else [],
        "spectra": spectra(dict(zip(labels, (real, made.networks[0])))),
    }


def contents(
    graph: Graph, nulls: Nulls, seed: int, gene: str | None, fit: bool, mimic: bool, draws: bool
) -> dict[str, Any]:
    links = graph.degrees("out" if graph.directed else "total")
    hubs = np.argsort(-links, kind="stable")[: min(_HUBS, np.count_nonzero(links))]
    gene = graph.names[hubs[0] if gene is None else graph.find(gene)]
    inputs = graph, make_options("null_test", {"nulls": nulls}), seed
    found, values = Bundle(run("findings", *inputs)), graph.stats("all", seed=seed)
    tested = found["statistics.tsv"]
    motifs = {
        classes: _motifs(table, _null_model(*inputs, table))
        for classes in ("triads", "quads")
        if (table := found.get(f"{classes}.tsv")) is not None
    }
    if math.isfinite(values.get("coherent_ffl_share", math.nan)):
        of_signs = graph, make_options("motif", {"classes": "signed", "nulls": nulls}), seed
        signed = Table(run("motifs", *of_signs))
        motifs["signed"] = _motifs(signed, _null_model(*of_signs, signed))
    shown = {*tested["statistic"], *motifs["quads"]["counts"]}
    return {
        "findings": {row["topic"]: row["finding"] for row in found["findings.tsv"].rows()},
        "hubs": list(zip(graph.names[hubs], links[hubs].tolist())),
        "gene": gene,
        "drawings": drawings(graph, seed, gene) if draws else {},
        "modules": _module_table(graph, seed),
        "motifs": motifs,
        "nulls": found.summary["nulls"],
        "null_model": _null_model(*inputs, tested),
        "tested": tested.rows(),
        "spectra": spectra({"this network": found["spectrum.tsv"]}),
        "laws": {words[0]: _law(graph, of, found) for of, words in degrees_of(graph).items()},
        "values": values,
        "others": {
            name: value
            for name, value in values.items()
            if name not in shown and not name.startswith(_SHOWN_ELSEWHERE) and value == value
        },
        "help": helps(),
        "fit": fit and _fit(graph, seed),
        "mimic": mimic and _look_alike(graph, seed, draws),
    }
