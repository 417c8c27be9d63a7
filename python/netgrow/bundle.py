"""The result of a job that makes several files."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterator, Mapping
from typing import Any

from . import _html
from ._native import Handle, get, text_of
from ._results import Packed
from .context import run
from .graph import Graph
from .matrix import Matrix
from .table import FilePath, Table, record_of

# For each kind of part: its getter, its type in C, and what it becomes.
_KINDS: dict[str, tuple[str, str, Callable[[Handle], Any]]] = {
    "table": ("bundle_table", "netgrow_table", Table),
    "matrix": ("bundle_matrix", "netgrow_matrix", Matrix._of),
    "graph": ("bundle_graph", "netgrow_graph", Graph._of),
    "text": ("bundle_text", "netgrow_bytes", text_of),
}


class Bundle(Packed, Mapping[str, Any]):
    """The parts of a result, each under the name of its file.

    Attributes:
        summary: what the job did, such as all that it cut or drew; "notes" has it in words.
    """

    _packing = "bundle_pack", "bundle_unpack"

    def __init__(self, handle: Handle) -> None:
        self._adopt(handle)

    def _adopt(self, handle: Handle) -> None:
        self._handle = handle
        contents = Table(self._borrow("netgrow_table", "bundle_contents"))
        self._kinds: dict[str, str] = dict(zip(contents["name"], contents["kind"]))
        self.summary = record_of(self._borrow("netgrow_table", "bundle_summary"))

    def _borrow(self, kind: str, getter: str, *name: str) -> Handle:
        return Handle(kind, get(getter, self._handle, *name), owner=self._handle)

    def __getitem__(self, name: str) -> Any:
        getter, kind, wrap = _KINDS[self._kinds[name]]
        return wrap(self._borrow(kind, getter, name))

    def __iter__(self) -> Iterator[str]:
        return iter(self._kinds)

    def __len__(self) -> int:
        return len(self._kinds)

    def write(self, folder: FilePath) -> None:
        """Writes every part and manifest.json, or nothing. It replaces only what an earlier run
        wrote there, and refuses to leave a file of such a run stale."""
        run("bundle_write", self, os.fsencode(folder))

    def __repr__(self) -> str:
        return f"<Bundle: {', '.join(self)}>"

    def _repr_html_(self) -> str:
        parts = _html.table(["file", "kind"], list(self._kinds.items()))
        return _html.block(parts, _html.paragraph(self.summary.get("notes", "")))
