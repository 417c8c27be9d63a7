"""The pieces of HTML that a notebook shows. Every text goes through here, and so stays text."""

from __future__ import annotations

import html
import re
from collections.abc import Iterable, Sequence
from typing import Any

_CONTROLS = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff]")  # which a terminal would obey


def cell(value: Any) -> str:
    """A value as plain text on one line."""
    if isinstance(value, float):
        return f"{value:.6g}"
    return _CONTROLS.sub(lambda control: repr(control[0])[1:-1], str(value))


def _lines(value: Any) -> str:
    lines = value.split("\n") if isinstance(value, str) else [value]
    return "<br>".join(html.escape(cell(line)) for line in lines)


def paragraph(text: str) -> str:
    return f"<p>{_lines(text.strip())}</p>" if text.strip() else ""


def _row(tag: str, values: Iterable[Any], are_texts: Iterable[bool]) -> str:
    cells = (
        f'<{tag} style="text-align:{"left" if is_text else "right"}">{_lines(value)}</{tag}>'
        for value, is_text in zip(values, are_texts)
    )
    return f"<tr>{''.join(cells)}</tr>"


def table(headings: Sequence[Any], rows: Sequence[Sequence[Any]]) -> str:
    """Texts stand to the left and numbers to the right. Without headings, all stand to the left."""
    if not headings:
        return f"<table>{''.join(_row('td', row, [True] * len(row)) for row in rows)}</table>"
    are_texts = [any(isinstance(row[i], str) for row in rows) for i in range(len(headings))]
    body = "".join(_row("td", row, are_texts) for row in rows)
    return f"<table><thead>{_row('th', headings, are_texts)}</thead><tbody>{body}</tbody></table>"


def block(*pieces: str) -> str:
    """A wide table scrolls, and the classes keep MathJax from taking a $ for a formula."""
    start = '<div class="tex2jax_ignore mathjax_ignore" style="overflow-x:auto">'
    return f"{start}{''.join(pieces)}</div>"
