"""Reading networks and lists of numbers."""

from __future__ import annotations

import io
import os
import warnings
from collections.abc import Iterable, Mapping
from typing import IO, TYPE_CHECKING, Any

from ._frames import as_file, is_frame
from ._native import TO_CONVERT, encode
from .context import call, run
from .errors import FileError, FormatError, ReadWarning
from .graph import Graph
from .table import Column, FilePath, Table, check_options, make_options, record_of

if TYPE_CHECKING:
    import pandas

_OWN_LIST = b"# netgrow edge list"


def _sheet_as_text(workbook: Any, sheet: str | int | None) -> bytes:
    """The cells of a workbook's sheet as tab-separated text, whose lines are the sheet's rows."""
    try:
        import pandas

        found = pandas.read_excel(
            workbook, sheet, header=None, dtype=object, keep_default_na=False, engine="openpyxl"
        )
    except ImportError:
        raise ImportError("reading a workbook needs pandas and openpyxl") from None
    except OSError as error:
        raise FileError(f"cannot read the workbook: {error}") from None
    except Exception as error:  # zipfile, the XML parser and openpyxl each have their own
        raise FormatError(f"cannot read the workbook: {error}") from None
    sheets = found if sheet is None else {sheet: found}
    filled = {name: cells for name, cells in sheets.items() if not cells.empty}
    if len(filled) > 1:
        names = ", ".join(map(repr, filled))
        raise FormatError(f"the workbook has the sheets {names}; choose one with sheet=...")
    return b"".join(
        encode(cells.to_csv(sep="\t", header=False, index=False)) for cells in filled.values()
    )


def _conditions(where: str | Mapping[str, Any] | Iterable[str]) -> str:
    if not isinstance(where, Mapping):
        return where if isinstance(where, str) else "\n".join(where)
    lists = {c: v if isinstance(v, list | tuple | set) else [v] for c, v in where.items()}
    return "\n".join(f"{column}={','.join(map(str, values))}" for column, values in lists.items())


def _is_workbook(name: Any) -> bool:
    return isinstance(name, str | os.PathLike) and os.fsdecode(name).lower().endswith(".xlsx")


def is_folder(source: Any) -> bool:
    return isinstance(source, str | os.PathLike) and os.path.isdir(os.path.expanduser(source))


def read(
    file: FilePath | int | bytes | IO[Any] | pandas.DataFrame,
    *,
    where: str | Mapping[str, Any] | Iterable[str] = "",
    drop: str | Iterable[str] = "",
    sheet: str | int | None = None,
    **options: Any,
) -> Graph:
    """Reads a network from a path, a descriptor, a file object, a file's bytes, or a data frame.

    The format is recognized, and may be gzipped. A file that could mean two things is refused with
    the option that settles it: see ``netgrow.options("read")``. The graph's ``report`` says how the
    file was understood, and a ReadWarning tells of skipped rows, merged names and other doubts.

    A data frame is read as the file that it would be saved as: a list of edges, or a matrix.

    Args:
        where: the rows to keep, as in "type=physical" or {"confidence": ["A", "B"]}.
        drop: the names of nodes to leave out.
        sheet: the name or place of a sheet, if the file is an .xlsx workbook with several.
    """
    reading = options
    if is_frame(file) and sheet is None:
        file, reading = as_file(file, options)
    elif not isinstance(file, str | os.PathLike | int | bytes) and not hasattr(file, "read"):
        raise TypeError(
            f"a file or a data frame is needed, not a {type(file).__name__}; {TO_CONVERT}"
        )
    elif sheet is not None or _is_workbook(file) or _is_workbook(getattr(file, "name", None)):
        file = _sheet_as_text(io.BytesIO(file) if isinstance(file, bytes) else file, sheet)
        if not file.startswith(_OWN_LIST):  # which has no other separator
            reading = {"separator": "tab"} | options
    dropped = drop if isinstance(drop, str) else "\n".join(drop)
    chosen = make_options("read", reading | {"where": _conditions(where), "drop": dropped})
    if isinstance(file, str | os.PathLike):
        handle, report = run("graph_read", os.fsencode(file), chosen)
    elif isinstance(file, int):
        handle, report = run("graph_read_fd", file, None, chosen)
    else:
        data = file if isinstance(file, bytes) else file.read()
        data = encode(data) if isinstance(data, str) else data
        handle, report = run("graph_read_memory", data, len(data), chosen)
    graph = Graph._of(handle)
    graph.report = record_of(report)
    check_options("read", **options, unused=graph.report["unused_options"])
    if graph.report["warnings"]:
        warnings.warn(graph.report["warnings"], ReadWarning, stacklevel=2)
    return graph


def read_sample(file: FilePath | int) -> Column:
    """Reads a list of numbers, as for powerlaw(), from a path or a descriptor."""
    if isinstance(file, int):
        return Table(run("sample_read_fd", file, None))["value"]
    return Table(run("sample_read", os.fsencode(file)))["value"]


def formats() -> Table:
    """The file formats, their extensions, and what each keeps."""
    return Table(call("formats"))
