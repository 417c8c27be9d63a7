"""What all plots share: their colours, their words, and their axes."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np

from .._html import cell
from ..table import Column

Axes = Any

MARKERS = "osD^v<>p"
GOOD, BAD, MUTED = "#1f77b4", "#d62728", "#8c8c8c"

_LONGEST_LEGEND = 20
_NOT_IN_XML = re.compile("[\ufffe\uffff]")
_ACRONYMS = {"tfs": "TFs", "ffls": "FFLs", "ks": "KS", "tgg": "TGG", "ttg": "TTG", "ttt": "TTT"}
_LABELS = {
    "total": "degree $k$",
    "in": "in-degree $k$",
    "out": "out-degree $k$",
    "probability": "$P(k)$",
    "clustering": "$C(k)$",
    "knn": r"$k_\mathrm{nn}(k)$",
    "knn_normalized": r"$k_\mathrm{nn}(k)\,\langle k\rangle/\langle k^2\rangle$",
    "xi": r"$\xi$",
    "size": "nodes",
}


def printable(text: object) -> str:
    """One line, with escapes for control characters and for bytes that are not UTF-8."""
    return _NOT_IN_XML.sub(lambda found: ascii(found[0])[1:-1], cell(str(text)))


def literal(text: object) -> str:
    """A user's text, so that matplotlib shows it as it is. It would take $x$ as a formula, fail on
    bytes that are not UTF-8, and leave out of a legend what begins with an underscore."""
    shown = "\n".join(map(printable, str(text).split("\n"))).replace("$", r"\$")
    return "\N{ZERO WIDTH SPACE}" + shown if shown.startswith("_") else shown


def shortened(name: object, most: int) -> str:
    """Long identifiers tend to differ at their ends, so it is the middle that goes."""
    text, head = printable(name), (most - 1) // 2
    if len(text) <= most:
        return text
    return f"{text[:head]}\N{HORIZONTAL ELLIPSIS}{text[head + 1 - most :]}"


def label_of(name: str) -> str:
    words = (_ACRONYMS.get(word, word) for word in name.split("_"))
    return _LABELS.get(name) or literal(" ".join(words))


def short(value: Any) -> str:
    return f"{value:g}" if isinstance(value, float) else literal(value)


def pyplot() -> Any:
    try:
        from matplotlib import pyplot
    except ImportError:
        raise ImportError("plots need matplotlib: pip install matplotlib") from None
    return pyplot


def new_axes(columns: int = 1, width: float = 5, height: float = 3.7, rows: int = 1) -> Any:
    return pyplot().subplots(rows, columns, figsize=(width, height), layout="constrained")[1]


def finish(ax: Axes, x: str, y: str, legend: bool = True) -> Axes:
    low, high = ax.get_xlim()
    if ax.get_xscale() == "log" and low > 0.5 and high < 30 * low and x.endswith("$k$"):
        from matplotlib import ticker  # whose own labels for so few degrees run into each other

        ax.xaxis.set_minor_formatter(ticker.LogFormatter(minor_thresholds=(1.5, 0.4)))
        ax.xaxis.set_major_formatter(ticker.LogFormatter())
    ax.set(xlabel=x, ylabel=y)
    ax.spines[["top", "right"]].set_visible(False)
    if legend and 0 < len(ax.get_legend_handles_labels()[1]) <= _LONGEST_LEGEND:
        ax.legend(frameon=False, fontsize="small")
    return ax


def groups(
    columns: dict[str, Column], names: Sequence[str]
) -> Iterator[tuple[str, dict[str, Column]]]:
    """The rows of each combination of values in the named columns, with a label."""
    rows = range(len(next(iter(columns.values()))))
    labels = [", ".join(f"{label_of(n)} = {short(columns[n][i])}" for n in names) for i in rows]
    for label in dict.fromkeys(labels):
        keep = np.array(labels) == label
        yield label, {name: column[keep] for name, column in columns.items()}
