"""One self-contained HTML page about a network."""

from __future__ import annotations

import base64
import io
import math
import numbers
import os
import warnings
from collections.abc import Callable
from importlib import resources
from typing import Any

from . import _native, plot
from ._measures import NodeValue, Nulls, statistics
from .context import call, choose_seed, run
from .errors import ArgumentError, DataError, FileError, ReadWarning
from .files import read
from .fitting import fit as fit_models
from .graph import Graph
from .laws import powerlaw
from .look_alikes import mimic as make_look_alikes
from .table import FilePath, Record, check_options

# Those that null networks can change, and that are quick to measure on each.
_TESTED = ("mean_clustering", "transitivity", "assortativity", "max_core", "clustering_slope")
_TESTED_IF_DIRECTED = ("ffls", "bifans", "largest_scc", "depth", "mean_reach", "promoter_share")
_TESTED_IF_UNDIRECTED = ("cycles4", "diamonds", "cliques4", "twin_share")
_BOOTSTRAP, _MOST_MOTIFS = 200, 12


def _number(value: Any) -> str:
    if not isinstance(value, numbers.Real):
        return str(value)
    real = float(value)
    if math.isnan(real):
        return "\N{EN DASH}"
    return f"{real:,.0f}" if abs(real) >= 1000 or real.is_integer() else f"{real:.3g}"


def _picture(draw: Callable[[Any], Any], width: float, height: float) -> str:
    """A figure as the address of an image. Within an <img>, no text of it can act as markup."""
    import matplotlib
    from matplotlib.figure import Figure

    with matplotlib.rc_context({"svg.hashsalt": "netgrow", "svg.fonttype": "path"}):
        figure, svg = Figure((width, height), layout="constrained"), io.BytesIO()
        draw(figure.add_subplot())
        with warnings.catch_warnings():
            warnings.filterwarnings("ignore", "Data has no positive values")
            figure.savefig(svg, format="svg", metadata={"Date": None})
    return "data:image/svg+xml;base64," + base64.b64encode(svg.getvalue()).decode()


def _spectra(*sources: plot.Source, labels: list[str]) -> list[dict[str, str]]:
    def drawn(quantity: str) -> str:
        return _picture(lambda ax: plot.spectrum(quantity, *sources, labels=labels, ax=ax), 3.6, 3)

    titles = {"probability": "Degrees", "clustering": "Clustering", "knn": "Neighbours' degrees"}
    return [{"title": title, "image": drawn(quantity)} for quantity, title in titles.items()]


def _statistics(graph: Graph, nulls: Nulls, seed: int) -> dict[str, Any]:
    names = _TESTED + (_TESTED_IF_DIRECTED if graph.directed else _TESTED_IF_UNDIRECTED)
    tested = graph.null_test(names, nulls=nulls, seed=seed)
    null_model, verdict = (tested.note or "").split("\n", 1)
    others = graph.stats("all", seed=seed)
    spectrum = graph.null_spectrum(nulls=nulls, seed=seed)
    return {
        "tested": tested.rows(),
        "others": {name: value for name, value in others.items() if name not in names},
        "null_model": null_model,
        "verdict": verdict,
        "spectra": _spectra(spectrum, labels=["this network"]),
        "band_nulls": spectrum["nulls"][0],
    }


def _law(graph: Graph, of: NodeValue, title: str, seed: int) -> dict[str, Any]:
    try:
        law = powerlaw(graph.node_values(of), bootstrap=_BOOTSTRAP, seed=seed)
    except DataError as error:
        return {"title": title, "verdict": f"No law can be fitted: {error}."}
    image = _picture(lambda ax: plot.degrees(graph, of, fit=law, ax=ax), 4.4, 3.2)
    return {"title": title, "image": image, **law}


def _motifs(graph: Graph, classes: str, title: str, nulls: Nulls, seed: int) -> dict[str, Any]:
    table = graph.motifs(classes=classes, nulls=nulls, seed=seed)
    varying = plot._tested_motifs(table, connected=True)
    enriched = sorted(
        (r for r in varying if r["p_adjusted"] <= 0.05), key=lambda row: -float(row["z"])
    )
    height = 0.9 + 0.43 * min(len(varying), _MOST_MOTIFS)
    image = varying and _picture(
        lambda ax: plot.motifs(table, most=_MOST_MOTIFS, connected=True, ax=ax), 6, height
    )
    return {
        "title": title,
        "image": image,
        "enriched": enriched,
        "varying": len(varying),
        "null_model": table.note,
    }


def _motif_classes(graph: Graph) -> dict[str, str]:
    classes = {"quads": "Four nodes"}
    if graph.directed:
        classes = {"triads": "Three nodes"} | classes
        if math.isfinite(graph.stats("coherent_ffl_share")["coherent_ffl_share"]):
            classes["signed"] = "Feed-forward loops by their signs"
    return classes


def _fit(graph: Graph, seed: int) -> dict[str, Any]:
    fit = fit_models(graph, seed=seed)
    rows = sum(row["model"] == fit.model.name for row in fit.statistics.rows())
    return {
        "verdict": fit.verdict,
        "ranking": fit.ranking.rows(),
        "parameters": [row for row in fit.parameters.rows() if row["model"] == fit.model.name],
        "image": _picture(lambda ax: plot.comparison(fit, ax=ax), 6, 1.1 + 0.17 * rows),
    }


def _look_alike(graph: Graph, seed: int) -> dict[str, Any]:
    made = make_look_alikes(graph, seed=seed)
    pair = graph.largest_component(), made.networks[0]
    return {
        "verdict": made.verdict,
        "model": made.model.name,
        "rows": made.realism.rows(),
        "spectra": _spectra(*pair, labels=["this network", "look-alike"]),
    }


def _template() -> Any:
    try:
        import jinja2
        import matplotlib  # noqa: F401  (so that its absence shows before the work)
    except ImportError:
        raise ImportError("a report needs Jinja2 and matplotlib: install netgrow[report]") from None
    environment = jinja2.Environment(
        autoescape=True, undefined=jinja2.StrictUndefined, trim_blocks=True, lstrip_blocks=True
    )
    environment.filters["number"] = _number
    return environment.from_string(
        resources.files("netgrow").joinpath("report.html").read_text(encoding="utf-8")
    )


def _open(source: Graph | FilePath, reading: dict[str, Any]) -> Graph:
    if isinstance(source, Graph):
        check_options("report", **reading, reading=" ".join(reading))
        return source
    with warnings.catch_warnings():
        warnings.simplefilter("ignore", ReadWarning)  # the page has them
        return read(source, **reading)


def _check_output(file: str | None, output: str) -> None:
    """Before the work, which may take minutes."""
    if file and os.path.exists(file) and os.path.exists(output) and os.path.samefile(file, output):
        raise ArgumentError(f"{output} is the input, and would be overwritten; choose another name")
    if os.path.isdir(output) or not os.access(os.path.dirname(output) or ".", os.X_OK):
        raise FileError(f"cannot write {output}: it is a folder, or lies in none")
    is_page = output.lower().removesuffix(".gz").endswith((".html", ".htm"))
    names_another_kind = os.path.splitext(output)[1] or os.path.isfile(output)
    if names_another_kind and not is_page and not output.startswith(("/dev/std", "/dev/fd/")):
        raise ArgumentError(
            f"the report is a web page, and {output} is none; end the name in .html"
        )


def report(
    source: Graph | FilePath,
    output: FilePath | None = None,
    *,
    title: str | None = None,
    largest_component: bool = False,
    nulls: Nulls = "auto",
    fit: bool = False,
    mimic: bool = False,
    seed: int | None = None,
    **reading: Any,
) -> str:
    """Makes one HTML page about a network or a file, and with `output` also writes it.

    The page says how the file was read, holds statistics, spectra and motifs against null
    networks, and tests for power laws. By default each test draws as many `nulls` as it needs.
    `fit` adds the ranking of the growth models, and `mimic` a look-alike.
    Further keywords are those of read().
    """
    template, seed = _template(), choose_seed(seed)
    file = None if isinstance(source, Graph) else os.fsdecode(source)
    if output is not None:
        _check_output(file, os.fsdecode(output))
    whole = _open(source, reading)
    graph = whole.largest_component() if largest_component else whole
    if graph.edge_count == 0:
        raise DataError("the network has no edge between two nodes, so there is nothing to report")
    nodes = graph.nodes()["name"], graph.degrees()
    laws: dict[NodeValue, str] = {"total": "Neighbours of a node"}
    if graph.directed:
        laws = {"out": "Targets of a TF", "in": "Regulators of a node"}
    page: str = template.render(
        title=title or os.path.basename(file or "") or "A network",
        file=file and os.path.basename(file),
        reading=reading,
        read=whole.report or Record(),
        whole=whole,
        graph=graph,
        hubs=sorted(zip(*nodes), key=lambda node: -int(node[1]))[:10],
        help={row["name"]: row["help"] for row in statistics().rows()},
        statistics=_statistics(graph, nulls, seed),
        laws=[_law(graph, of, name, seed) for of, name in laws.items()],
        motifs=[_motifs(graph, *kind, nulls, seed) for kind in _motif_classes(graph).items()],
        fit=fit and _fit(graph, seed),
        mimic=mimic and _look_alike(graph, seed),
        bootstrap=_BOOTSTRAP,
        seed=seed,
        version=_native.get("version"),
    )
    data = page.encode(errors="backslashreplace")  # a name need not be UTF-8
    if output is not None:
        run("bytes_write", call("bytes_new", data, len(data)), os.fsencode(output))
    return data.decode()
