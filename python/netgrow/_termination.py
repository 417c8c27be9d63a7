"""Letting a call remove its unfinished files before a signal ends the process."""

from __future__ import annotations

import contextlib
import signal
from collections.abc import Iterator
from typing import Any


class Terminated(BaseException):
    """Stands for the signal that is its argument."""


def _terminate(number: int, _frame: Any) -> None:
    signal.signal(number, signal.SIG_DFL)
    raise Terminated(number)


@contextlib.contextmanager
def orderly_termination() -> Iterator[None]:
    """For the main thread. SIGTERM and SIGHUP unwind the block, and only then end the process. A
    signal that the program handles or ignores is left to it."""
    fatal = [s for s in (signal.SIGTERM, signal.SIGHUP) if signal.getsignal(s) == signal.SIG_DFL]
    try:
        for number in fatal:
            signal.signal(number, _terminate)
        yield
    except Terminated as ending:
        signal.raise_signal(ending.args[0])
        raise
    finally:
        for number in fatal:
            signal.signal(number, signal.SIG_DFL)
