"""Python functions as callbacks of the library, and the way back for their exceptions."""

from __future__ import annotations

import contextlib
import contextvars
import ctypes
import threading
from collections.abc import Callable, Iterator
from typing import Any

from ._native import Handle, function
from .errors import CancelledError, LimitError

_LIMIT, _CANCELLED, _CALLBACK = 6, 7, 9

lent: contextvars.ContextVar[Handle | None] = contextvars.ContextVar("lent", default=None)
"""The context of the callback that is running, which its own calls use."""


class Job:
    """What the callbacks of one call share, on whichever thread they run."""

    def __init__(self) -> None:
        # They take turns, since a function may use global state, such as the module random.
        self.turn = threading.RLock()
        self.raised: dict[str, BaseException] = {}

    def keep(self, error: BaseException) -> tuple[int, str]:
        """The status and the message that stand for the exception in C."""
        if isinstance(error, LimitError):
            self.raised[""] = error  # a fit passes over any number of these
            return _LIMIT, str(error)
        message = f"exception number {len(self.raised)}"
        self.raised[message] = error
        return _CANCELLED if isinstance(error, CancelledError) else _CALLBACK, message

    def cause(self, status: int, message: str) -> BaseException | None:
        """The exception that made a call fail. Other threads may have met others meanwhile."""
        if status == _LIMIT:
            error = self.raised.get("")
            return error if error and message.endswith(str(error)) else None
        found = (error for tag, error in self.raised.items() if tag and message.endswith(tag))
        return next(found, None)


_jobs: dict[int, Job] = {}  # those that are running, by the address of the caller's context


@contextlib.contextmanager
def job(context: Handle) -> Iterator[Job]:
    """Surrounds a call that may run callbacks. A call made by a callback is part of its job."""
    caller = function("context_caller")(context.address)
    if caller != context.address:
        yield _jobs[caller]
        return
    _jobs[caller] = Job()
    try:
        yield _jobs[caller]
    finally:
        _jobs.pop(caller).raised.clear()


class Callback:
    """A C function of a context, a user's pointer and `types`. It hands the last to `body`."""

    def __init__(self, body: Callable[..., object], *types: Any) -> None:
        def relay(address: int, _user: int, *arguments: Any) -> int:
            job = _jobs[function("context_caller")(address)]
            token = lent.set(Handle("netgrow_context", address, owner=job))
            try:
                with job.turn:
                    if function("context_is_cancelled")(address):
                        return _CANCELLED
                    try:
                        body(*arguments)
                    except BaseException as error:
                        status, message = job.keep(error)
                        text = message.encode(errors="replace")
                        return int(function("context_fail")(address, status, text))
                return 0
            finally:
                lent.reset(token)

        pointer = ctypes.c_void_p
        self._function = ctypes.CFUNCTYPE(ctypes.c_int, pointer, pointer, *types)(relay)
        self._as_parameter_ = ctypes.cast(self._function, pointer)


def carried_by(value: Any) -> frozenset[Callback]:
    """The callbacks that an argument of a call can lead to."""
    if isinstance(value, Callback):
        return frozenset([value])
    if isinstance(value, list) and value and hasattr(value[0], "_handle"):
        return frozenset().union(*map(carried_by, value))
    handle = getattr(value, "_handle", value)
    return handle.callbacks if isinstance(handle, Handle) else frozenset()
