"""Values of nodes that a user brings, such as a gene's product, in columns of any type."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import Any

import numpy as np

from ._native import frozen
from .errors import ArgumentError
from .table import Column, is_gap

_INT32 = np.iinfo(np.int32)


def _column(values: Iterable[Any]) -> Column:
    """Numbers as numbers, and else the objects themselves, with None for a gap."""
    if isinstance(values, Mapping | str):
        raise TypeError("an attribute is a list with a value for each node, in their order")
    cells = [cell.item() if isinstance(cell, np.number | np.bool_) else cell for cell in values]
    kinds = {type(cell) for cell in cells if not is_gap(cell)}
    if float in kinds and kinds <= {int, float}:
        return frozen(np.array(cells, np.float64))
    is_plain = kinds in ({int}, {bool}) and not any(map(is_gap, cells))
    if is_plain and (array := np.array(cells)).dtype.kind in "ib":
        return frozen(array)
    return frozen(np.fromiter((None if is_gap(cell) else cell for cell in cells), object))


def columns_of(given: Mapping[Any, Iterable[Any]], nodes: int) -> dict[Any, Column]:
    columns = {name: _column(given[name]) for name in given}
    for name, column in columns.items():
        if len(column) != nodes:
            raise ArgumentError(
                f"the attribute {name!r} has {len(column)} values for {nodes} nodes"
            )
    return columns


def _has_numbers(column: Column | None, least: int | None = None) -> bool:
    """Whether all are finite, or with `least` whether all are whole and fit the library's type."""
    if column is None or column.dtype.kind not in "if" or not np.isfinite(column).all():
        return False
    return least is None or bool(
        np.all((column >= least) & (column < _INT32.max) & (column % 1 == 0))
    )


def take_history(columns: dict[Any, Column]) -> tuple[Column | None, ...]:
    """Takes out the births, fitness, modules and operons that a growth leaves, for the library.
    Without births, a column such as "fitness" is the user's own, and means something else."""
    if not _has_numbers(columns.get("birth"), 0):
        return ()

    def take(name: str, least: int | None) -> Column | None:
        return columns.pop(name) if _has_numbers(columns.get(name), least) else None

    grown, modules = (take("birth", 0), take("fitness", None)), take("module", _INT32.min)
    return grown if modules is None else (*grown, modules, take("operon", _INT32.min))
