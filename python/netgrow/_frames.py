"""Data frames of pandas, which is never imported to tell one."""

from __future__ import annotations

import csv
from typing import Any

from .errors import ArgumentError


def is_frame(value: Any) -> bool:
    return hasattr(value, "iloc") and hasattr(value, "columns")


def has_header(frame: Any) -> bool:
    return list(frame.columns) != list(range(frame.shape[1]))


def has_labels(index: Any) -> bool:
    """Whole numbers without a name are only what is left of a count of the rows."""
    return any(name is not None for name in index.names) or index.dtype.kind not in "iu"


def _without_points(column: Any) -> Any:
    """pandas makes 1.0 of the 1 in a column that once had a gap, and that may be a name."""
    if column.dtype.kind != "f":
        return column
    numbers = column.dropna()
    return (
        column.astype("Int64") if ((numbers % 1 == 0) & (numbers.abs() < 2**53)).all() else column
    )


def as_file(frame: Any, options: dict[str, Any]) -> tuple[bytes, dict[str, Any]]:
    """The table that a data frame would be saved as, and the options to read that with."""
    if frame.columns.nlevels > 1:
        raise ArgumentError("the data frame has several rows of headings, and must have one")
    named, labelled = has_header(frame), has_labels(frame.index)
    text = (frame.apply(_without_points) if len(frame) else frame).to_csv(
        sep="\t", header=named, index=labelled, quoting=csv.QUOTE_NONNUMERIC
    )
    # The library counts columns from 1, and these have numbers from 0 as their labels.
    places = {
        option: label + 1 + labelled * frame.index.nlevels
        for option, label in options.items()
        if option.endswith("_column") and isinstance(label, int) and not named
    }
    known = {"separator": "tab", "header": named, "decimal": "point"}
    given = {option: value for option, value in options.items() if value is not None}
    return text.encode(errors="surrogateescape"), known | given | places
