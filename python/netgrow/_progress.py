"""Progress reports, passed from the library to a function or a tqdm bar."""

from __future__ import annotations

import importlib.util
import sys
import time
from collections.abc import Callable
from typing import Any

Progress = Callable[[str, int, int], object]

_DELAY = 0.5  # seconds before a bar appears, so that quick calls show none


def someone_is_watching() -> bool:
    return "ipykernel" in sys.modules or (sys.stderr is not None and sys.stderr.isatty())


class Bar:
    """A tqdm bar for each stage of one call. Without tqdm it shows nothing."""

    def __init__(self) -> None:
        self._due = time.monotonic() + _DELAY
        self._stage = ""
        self._bar: Any = None

    def __call__(self, stage: str, done: int, total: int) -> None:
        if time.monotonic() < self._due:
            return
        if stage != self._stage:
            self.close()
            self._stage = stage
            if importlib.util.find_spec("tqdm"):
                # Without ipywidgets, tqdm.auto warns in a notebook, and then draws in text too.
                module = "tqdm.auto" if importlib.util.find_spec("ipywidgets") else "tqdm.std"
                tqdm = importlib.import_module(module).tqdm
                self._bar = tqdm(desc=stage, total=total or None, initial=done, leave=False)
        if self._bar is not None:
            self._bar.total = total or None
            self._bar.update(done - self._bar.n)

    def close(self) -> None:
        if self._bar is not None:
            self._bar.close()
            self._bar = None
