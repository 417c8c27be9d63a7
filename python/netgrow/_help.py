"""Writes the library's tables into the docstrings that refer to them, so that help() lists the
options, parameters and statistics that there really are, and editors can complete the options."""

from __future__ import annotations

import functools
import inspect
import re
from collections.abc import Callable, Iterable, Iterator
from typing import Any

from ._measures import statistics
from .errors import ArgumentError
from .model import Model, models
from .table import Record, check_options, options

# These take only part of a job's options: those that pass the library's rules for this case.
_CASES: dict[str, tuple[str, dict[str, Any]]] = {
    "draw": ("kinetics", {}),
    "shuffled": ("shuffle", {}),
    "null_test": ("stats", {"nulls": True}),
    "stats": ("stats", {"nulls": True}),
    "null_spectrum": ("stats", {"nulls": True, "table": "clustering"}),
}
_LINE = re.compile(r"\S.{0,87}(?= |$)|\S+")  # textwrap would make the import slow


def _default(row: Record) -> Any:
    text = row["value"]  # of fresh options, in which a job may have changed a default
    if row["type"] == "flag" and text in ("yes", "no"):
        return text == "yes"
    if row["type"] in ("integer", "real") and text not in ("none", "auto"):
        return int(text) if text.lstrip("-").isdigit() else float(text)
    return text if row["type"] == "choice" or text == "auto" else None


def _entry(name: str, text: str) -> str:
    return "\n        ".join([f"    {name}", *_LINE.findall(text)])


def _option(row: Record, default: Any) -> str:
    allowed = {"flag": "", "text": ""}.get(row["type"], f" ({row['allowed']})")
    return _entry(f"{row['name']}={default!r}", row["help"] + allowed)


@functools.cache
def _options(job: str) -> list[Record]:
    return options(job).rows()


@functools.cache
def _models() -> str:
    return "\n\n".join(
        f"Parameters of {model['name']!r}:\n"
        + "\n".join(_option(row, _default(row)) for row in Model(model["name"]).describe().rows())
        for model in models().rows()
    )


@functools.cache
def _statistics() -> str:
    table = statistics()
    return "\n".join(["Statistics:", *map(_entry, table["name"], table["help"])])


def _can_act(row: Record, job: str, facts: dict[str, Any]) -> bool:
    for value in re.split(", | or ", row["allowed"]) if row["type"] == "choice" else [1]:
        try:
            check_options(job, **facts | {row["name"]: value})
        except ArgumentError:
            continue
        return True
    return False


def _list_options(function: Callable[..., Any], jobs: Iterable[str]) -> Iterator[str]:
    signature = inspect.signature(function)
    named = {name: p for name, p in signature.parameters.items() if p.kind != p.VAR_KEYWORD}
    rest = [p for name, p in signature.parameters.items() if name not in named]
    takes_any = bool(rest) and rest[0].name != "parameters"
    for job in jobs:
        rows = [row for row in _options(job) if takes_any or row["name"] in named]
        if case := _CASES.get(function.__name__):
            rows = [row for row in rows if _can_act(row, *case)]
        entries = [f"Options of {job!r}:"]
        for row in rows:
            name, default = row["name"], _default(row)
            own = named.setdefault(
                name, inspect.Parameter(name, inspect.Parameter.KEYWORD_ONLY, default=default)
            )
            entries.append(
                _option(row, default if own.default in (None, own.empty) else own.default)
            )
        yield "\n".join(entries)
    still_open = [p for p in rest if p.name in ("parameters", "keywords")]
    vars(function)["__signature__"] = signature.replace(parameters=[*named.values(), *still_open])


def _complete(documented: Any) -> None:
    text = documented.__doc__ or ""
    jobs = (
        re.findall(r'netgrow\.options\("(\w+)"\)', text) if inspect.isfunction(documented) else []
    )
    sections = list(_list_options(documented, dict.fromkeys(jobs))) if jobs else []
    sections += [_models()] if "netgrow.models()" in text else []
    sections += [_statistics()] if "netgrow.statistics()" in text else []
    if sections:
        documented.__doc__ = "\n\n".join([inspect.cleandoc(text), *sections])


def functions_and_classes(exported: Iterable[Any]) -> list[Any]:
    """Those that are exported, and the public methods of the classes."""
    found = [each for each in exported if inspect.isfunction(each) or inspect.isclass(each)]
    members = (
        getattr(member, "__func__", member)
        for each in found
        for base in getattr(each, "__mro__", ())
        for name, member in vars(base).items()
        if not name.startswith("_") and base.__module__.startswith(__package__)
    )
    return list(dict.fromkeys([*found, *filter(inspect.isfunction, members)]))


@functools.cache
def complete(*exported: Any) -> None:
    """Once, even if the package is reloaded."""
    for documented in functions_and_classes(exported):
        _complete(documented)
