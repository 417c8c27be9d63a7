"""One self-contained HTML page about a network, several networks, or a benchmark."""

from __future__ import annotations

import os
import warnings
from collections.abc import Iterable, Mapping
from typing import Any

from .._measures import Nulls
from ..context import call, choose_seed, run
from ..errors import ArgumentError, DataError, FileError, ReadWarning
from ..files import is_folder, read
from ..graph import Graph
from ..several import by_name
from ..simulation import Simulation
from ..table import FilePath, Record, check_options, make_options
from . import _benchmark, _network, _networks, _page


def _is_path(source: Any) -> bool:
    return isinstance(source, str | bytes | os.PathLike)


def _file_name(source: Any) -> str | None:
    return os.path.basename(os.path.abspath(os.fsdecode(source))) if _is_path(source) else None


def _path(given: Any) -> str:
    return os.path.expanduser(os.fsdecode(given))


def _paths_in(given: Any) -> list[str]:
    if isinstance(given, Mapping | list | tuple):
        items = given.values() if isinstance(given, Mapping) else given
        return [_path(item) for item in items if _is_path(item)]
    return [_path(given)] if _is_path(given) else []


def _check_output(files: list[str], output: str) -> None:
    """Before the work, which may take minutes."""
    if os.path.exists(output) and any(
        os.path.exists(f) and os.path.samefile(f, output) for f in files
    ):
        raise ArgumentError(f"{output} is the input, and would be overwritten; choose another name")
    if os.path.isdir(output) or not os.access(os.path.dirname(output) or ".", os.X_OK):
        raise FileError(f"cannot write {output}: it is a folder, or lies in none")
    is_page = output.lower().removesuffix(".gz").endswith((".html", ".htm"))
    names_another_kind = os.path.splitext(output)[1] or os.path.isfile(output)
    if names_another_kind and not is_page and not output.startswith(("/dev/std", "/dev/fd/")):
        raise ArgumentError(
            f"the report is a web page, and {output} is none; end the name in .html"
        )


def _open(name: str, source: Any, largest_component: bool, reading: dict[str, Any]) -> Record:
    """The network, with all that the page says of where it came from."""
    if isinstance(source, Graph):
        check_options("report", **reading, reading=" ".join(reading))
        whole = source
    elif _is_path(source):
        with warnings.catch_warnings():
            warnings.simplefilter("ignore", ReadWarning)  # the page has them
            whole = read(os.fsdecode(source), **reading)
    else:
        raise TypeError(
            "a report is of a Graph or a file, a list or dict of them, a Simulation or its folder, "
            f"not of {type(source).__name__}"
        )
    graph = whole.largest_component() if largest_component else whole
    if graph.edge_count == 0:
        raise DataError(f"{name} has no edge between two nodes, so there is nothing to report")
    how = whole.report or Record()
    return Record(name=name, file=_file_name(source), whole=whole, graph=graph, read=how)


def _named(source: Any) -> dict[str, Any]:
    """Files go by their bare names, if those tell them apart."""
    source = getattr(source, "networks", source)
    if not isinstance(source, Iterable) or isinstance(source, Graph) or _is_path(source):
        return {"the network": source}
    named = by_name(source)
    bare = {_file_name(each) or name: each for name, each in named.items()}
    return named if isinstance(source, Mapping) or len(bare) < len(named) else bare


def report(
    source: Any,
    output: FilePath | None = None,
    *,
    title: str | None = None,
    predictions: Any = None,
    gene: str | None = None,
    largest_component: bool = False,
    nulls: Nulls | None = None,
    fit: bool = False,
    mimic: bool = False,
    seed: int | None = None,
    **options: Any,
) -> str:
    """Makes one HTML page, and with `output` also writes it.

    Args:
        source: a network or its file, for its findings, pictures and tests. A list of them, a dict
            by name, or the result of mimic() or rewire(), for networks side by side. A Simulation
            or its folder, for a benchmark.
        title: by default the name of the file.
        predictions: those to score on a benchmark, as for score(): one, a list, or a dict by name.
            With them, a network is taken as the truth of a benchmark.
        gene: whose neighbourhood is drawn; by default the greatest hub.
        largest_component: whether to report only on that.
        nulls: how many null networks to draw; by default as many as the tests need.
        fit: whether to add the ranking of the growth models.
        mimic: whether to add a look-alike.
        options: those of ``netgrow.options("read")``, and for a benchmark also those of
            ``netgrow.options("score")``.
    """
    templates, seed = _page.templates(), choose_seed(seed)
    source = _path(source) if _is_path(source) else source
    is_benchmark = is_folder(source) or isinstance(source, Simulation) or predictions is not None
    named = {} if is_benchmark else _named(source)
    kind = "benchmark" if is_benchmark else "network" if len(named) == 1 else "networks"
    flags = {
        "fit": fit or None,
        "mimic": mimic or None,
        "largest_component": largest_component or None,
    }
    check_options("report", **options, **flags, gene=gene, nulls=nulls, input=kind)
    make_options("null_test", {"nulls": nulls})
    if output is not None:
        _check_output(_paths_in(named or source) + _paths_in(predictions), _path(output))
    opened = [_open(name, each, largest_component, options) for name, each in named.items()]
    draws, nulls = _page.can_draw_networks(), "auto" if nulls is None else nulls
    with _page.page_style():
        if is_benchmark:
            name = _file_name(source) or "A benchmark"
            scores = _benchmark.score_quietly(source, predictions, options)
            contents = _benchmark.contents(source, scores, seed, draws)
        elif kind == "network":
            name = opened[0]["file"] or "A network"
            contents = _network.contents(opened[0]["graph"], nulls, seed, gene, fit, mimic, draws)
        else:
            name = f"{len(opened)} networks side by side"
            graphs = {each["name"]: each["graph"] for each in opened}
            contents = _networks.contents(graphs, nulls, seed, draws)
    page: str = templates.get_template(f"{kind}.html").render(
        contents, title=title or name, sources=opened, options=options, seed=seed, draws=draws
    )
    data = page.encode(errors="backslashreplace")  # a name need not be UTF-8
    if output is not None:
        run("bytes_write", call("bytes_new", data, len(data)), os.fsencode(output))
    return data.decode()
