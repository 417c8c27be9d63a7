"""The command netgrow-report."""

from __future__ import annotations

import argparse
import os
import sys
import warnings
from typing import Any

from . import __version__
from .context import Context, call
from .errors import ArgumentError, Error
from .plot._axes import printable
from .report import report
from .table import options

# The reading options that the netgrow command spells otherwise than read() does.
_SPELLINGS = {
    "--directed": ("direction", "directed"),
    "--undirected": ("direction", "undirected"),
    "--header": ("header", "yes"),
    "--no-header": ("header", "no"),
}


def _add_reading_options(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group("reading, as for the netgrow command")
    for flag in _SPELLINGS:
        group.add_argument(flag, dest="flags", action="append_const", const=flag)
    for row in options("read").rows():
        name = row["name"]
        flag = "--input-format" if name == "format" else "--" + name.replace("_", "-")
        action = "store_true" if row["type"] == "flag" else "append" if name == "where" else "store"
        if flag not in _SPELLINGS:
            group.add_argument(flag, dest=name, action=action, help=row["help"].replace("%", "%%"))
    group.add_argument("--sheet", help="the sheet of an .xlsx workbook")


def _add_scoring_options(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group("scoring a benchmark, as for netgrow score")
    for row in options("score").rows():
        action: Any = argparse.BooleanOptionalAction if row["type"] == "flag" else "store"
        group.add_argument("--" + row["name"].replace("_", "-"), action=action, help=row["help"])


def _parse() -> dict[str, Any]:
    parser = argparse.ArgumentParser(
        prog="netgrow-report",
        description="Write one HTML page about a network, several side by side, or a benchmark.",
        argument_default=argparse.SUPPRESS,
        allow_abbrev=False,
    )
    parser.add_argument(
        "files",
        metavar="FILE",
        nargs="+",
        help="networks; or the folder of a benchmark, and then any predictions",
    )
    parser.add_argument("-o", "--output", metavar="PAGE", required=True, help="such as report.html")
    parser.add_argument("--title", help="by default the name of the file")
    parser.add_argument("--gene", help="whose neighbourhood to draw; by default the greatest hub")
    parser.add_argument("--largest-component", action="store_true", help="report only on that")
    parser.add_argument("--nulls", help="null networks; by default all that the tests need")
    parser.add_argument("--fit", action="store_true", help="also fit and rank the growth models")
    parser.add_argument("--mimic", action="store_true", help="also show a look-alike")
    parser.add_argument("--seed", type=int, help="by default a fresh one, which the page gives")
    parser.add_argument("--threads", type=int, help="by default all")
    parser.add_argument("--version", action="version", version=f"netgrow {__version__}")
    _add_scoring_options(parser)
    _add_reading_options(parser)
    return vars(parser.parse_intermixed_args())


def _reading_options(flags: list[str]) -> dict[str, str]:
    names = [flag.removeprefix("--").removeprefix("no-") for flag in flags]
    values = ["no" if flag.startswith("--no-") else "yes" for flag in flags]
    call("options_check", "report", len(flags), names, values)
    return dict(_SPELLINGS[flag] for flag in flags)


def _sources(files: list[str]) -> dict[str, Any]:
    if os.path.isdir(files[0]):
        return {"source": files[0], "predictions": files[1:] or None}
    return {"source": files}


def _say(message: object, *_: Any) -> None:
    print("netgrow-report:", printable(message), file=sys.stderr)


class _CommandContext(Context):
    _spelling = "flags"


def main() -> int:
    arguments = _parse()
    try:
        with _CommandContext(threads=arguments.pop("threads", 0)), warnings.catch_warnings():
            warnings.showwarning = _say  # type: ignore[assignment]
            arguments.update(_reading_options(arguments.pop("flags", [])))
            report(**_sources(arguments.pop("files")), **arguments)
    except (Error, ImportError) as error:
        _say(error)
        return 2 if isinstance(error, ArgumentError) else 1
    except KeyboardInterrupt:
        return 130
    return 0
