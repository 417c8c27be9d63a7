"""Reading networks and lists of numbers."""

from __future__ import annotations

import os
import re
import warnings
from typing import IO, Any

from ._native import encode
from .context import call, run
from .errors import Error, ReadWarning
from .graph import Graph
from .table import Column, FilePath, Table, make_options, record_of

# The library's messages spell options as the command does.
_KEYWORDS = {
    "input-format": "format=...",
    "header": "header=True",
    "no-header": "header=False",
    "directed": "direction='directed'",
    "undirected": "direction='undirected'",
}


def _with_keywords(message: str) -> str:
    flags = dict.fromkeys(re.findall(r"(?<![\w-])--([a-z][a-z-]*)", message))
    keywords = [_KEYWORDS.get(flag, flag.replace("-", "_") + "=...") for flag in flags]
    return f"{message} (in Python: {', '.join(keywords)})" if keywords else message


def read(file: FilePath | int | bytes | IO[Any], **options: Any) -> Graph:
    """Reads a network from a path, a descriptor, a file object, or the bytes of a file.

    The format is recognized, and may be gzipped. A file that could mean two things is refused with
    the option that settles it: see ``netgrow.options("read")``. The graph's ``report`` says how the
    file was understood, and a ReadWarning tells of a direction that looks wrong.
    """
    chosen = make_options("read", options)
    try:
        if isinstance(file, str | os.PathLike):
            handle, report = run("graph_read", os.fsencode(file), chosen)
        elif isinstance(file, int):
            handle, report = run("graph_read_fd", file, None, chosen)
        else:
            data = file if isinstance(file, bytes) else file.read()
            data = encode(data) if isinstance(data, str) else data
            handle, report = run("graph_read_memory", data, len(data), chosen)
    except Error as error:
        raise type(error)(_with_keywords(str(error))) from None
    graph = Graph._of(handle)
    graph.report = record_of(report)
    if graph.report["looks_reversed"] or graph.report["looks_undirected"]:
        warnings.warn(_with_keywords(graph.report["notes"]), ReadWarning, stacklevel=2)
    return graph


def read_sample(file: FilePath | int) -> Column:
    """Reads a list of numbers, as for powerlaw(), from a path or a descriptor."""
    if isinstance(file, int):
        return Table(run("sample_read_fd", file, None))["value"]
    return Table(run("sample_read", os.fsencode(file)))["value"]


def formats() -> Table:
    """The file formats, their extensions, and what each keeps."""
    return Table(call("formats"))
