"""The settings of calls, and the calls themselves: errors, progress and Ctrl-C."""

from __future__ import annotations

import contextlib
import contextvars
import ctypes
import math
import secrets
import threading
from collections.abc import Iterator
from typing import Any

from . import _callbacks, _native
from ._native import Handle, function, get
from ._progress import Bar, Progress, someone_is_watching
from ._termination import Terminated, orderly_termination
from .errors import BY_STATUS, Error, OutOfMemoryError

_PLAIN_DATA = ("netgrow_graph", "netgrow_table", "netgrow_bytes")


class Context:
    """Settings for the calls inside a ``with`` block. No result depends on them.

    Args:
        threads: how many a call may use; 0 for every core.
        memory_limit: bytes for the calls and for the objects that they made; 0 for what the machine
            has. Calls that run at the same time each have this much.
        progress: True for tqdm bars, False for none, or a function of (stage, done, total), which
            may run on another thread. By default there are bars in terminals and notebooks.
    """

    _spelling = "keywords"

    def __init__(
        self, threads: int = 0, memory_limit: int = 0, progress: bool | Progress | None = None
    ) -> None:
        self.progress = progress
        self._settings = threads, memory_limit
        self._cancelled = False
        # A C context serves one call at a time, so each call borrows an idle one.
        self._all: list[Handle] = []
        self._idle = [self._open()]

    @property
    def threads(self) -> int:
        """How many threads a call may use."""
        return int(get("context_threads", self._all[0]))

    @property
    def memory_limit(self) -> int:
        """The memory limit, in bytes."""
        return int(get("context_memory_limit", self._all[0]))

    @property
    def memory_used(self) -> int:
        """The bytes held by running calls and by live objects that were made in this context."""
        return sum(get("context_memory_used", handle) for handle in self._all)

    @property
    def overall_progress(self) -> float | None:
        """How far the running call has come over all its stages, from 0 to 1; of several, the one
        that lags. None if there is no call that can tell. Any thread may ask."""
        shares = (get("context_overall_progress", handle) for handle in self._all)
        return min((share for share in shares if not math.isnan(share)), default=None)

    def cancel(self) -> None:
        """From any thread, makes running and later calls raise CancelledError, until resume()."""
        self._cancelled = True
        for handle in self._all:
            get("context_cancel", handle)

    def resume(self) -> None:
        """Lets calls run again after cancel()."""
        self._cancelled = False

    def __enter__(self) -> Context:
        _entered.set((*_entered.get(), self))
        return self

    def __exit__(self, *exception: object) -> None:
        _entered.set(_entered.get()[:-1])

    def __repr__(self) -> str:
        return f"Context(threads={self.threads}, memory_limit={self.memory_limit})"

    def _open(self) -> Handle:
        address = function("context_new")()
        if not address:
            raise OutOfMemoryError("out of memory")
        handle = Handle("netgrow_context", address)
        _Call("context_set_threads", self._settings[:1]).invoke(handle)
        _Call("context_set_memory_limit", self._settings[1:]).invoke(handle)
        _Call("context_set_spelling", (self._spelling,)).invoke(handle)
        self._all.append(handle)
        return handle

    @contextlib.contextmanager
    def _borrow(self) -> Iterator[Handle]:
        try:
            handle = self._idle.pop()
        except IndexError:
            handle = self._open()
        function("context_clear_cancel")(handle.address)
        if self._cancelled:
            get("context_cancel", handle)
        try:
            yield handle
        finally:
            self._idle.append(handle)

    @contextlib.contextmanager
    def _reporter(self) -> Iterator[Progress | None]:
        if callable(self.progress):
            yield self.progress
        elif self.progress or (self.progress is None and someone_is_watching()):
            with contextlib.closing(Bar()) as bar:
                yield bar
        else:
            yield None


class _Call:
    """One call of a function that can fail. It takes the inputs, and gives the outputs."""

    def __init__(self, name: str, inputs: tuple[Any, ...]) -> None:
        self._name = name
        self._inputs = inputs  # keeps the handles alive
        self._arguments: list[Any] = []
        self._outputs: list[tuple[_native.Declared, Any]] = []
        self._callbacks = frozenset[Any]().union(*map(_callbacks.carried_by, inputs))
        self._definitions = [d for value in inputs for d in getattr(value, "definitions", ())]
        given = iter(inputs)
        for parameter in _native.parameters_of(name)[1:]:
            if parameter.is_output:
                slot = (
                    ctypes.c_void_p() if parameter.stars == 2 else _native.SCALARS[parameter.base]()
                )
                self._outputs.append((parameter, slot))
                self._arguments.append(ctypes.byref(slot))
            else:
                value = next(given)
                self._arguments.append(_native.to_c(parameter, value))
                if self._callbacks and not parameter.const:
                    self._bequeath(getattr(value, "_handle", value))

    def _bequeath(self, changed: Any) -> Any:
        """A handle that a call makes or changes may point to any callback of its inputs."""
        if isinstance(changed, Handle) and changed.kind not in _PLAIN_DATA:
            changed.callbacks |= self._callbacks
        return changed

    def invoke(self, context: Handle) -> Any:
        """The context knows a user's statistics only for the call whose inputs name them."""
        if not self._definitions:
            return self._invoke(context, bool(self._callbacks))
        additions = [_Call("context_add_statistic", d.arguments()) for d in self._definitions]
        try:
            for addition in additions:
                addition.invoke(context)
            return self._invoke(context, calls_back=True)
        finally:
            get("context_clear_statistics", context)

    def _invoke(self, context: Handle, calls_back: bool) -> Any:
        with _callbacks.job(context) if calls_back else contextlib.nullcontext() as job:
            status = function(self._name)(context.address, *self._arguments)
            if status != 0:
                message = get("context_error", context)
                raise (job and job.cause(status, message)) or BY_STATUS.get(status, Error)(message)
        results = [self._bequeath(_native.from_c(p, slot.value)) for p, slot in self._outputs]
        return results[0] if len(results) == 1 else results

    def invoke_reporting(self, context: Handle, report: Progress | None) -> Any:
        """ctypes would drop an exception of `report`, so it is kept while the call is cancelled."""
        if report is None:
            return self.invoke(context)
        raised: list[BaseException] = []

        def relay(_user: int, stage: bytes, done: int, total: int) -> None:
            try:
                if report and not raised:
                    report(stage.decode(), done, total)
            except BaseException as error:
                raised.append(error)
                get("context_cancel", context)

        callback = _native.ProgressCallback(relay)
        function("context_set_progress")(context.address, callback, None)
        try:
            return self.invoke(context)
        finally:
            function("context_set_progress")(context.address, _native.ProgressCallback(0), None)
            if raised:
                raise raised.pop() from None


class _Errand(threading.Thread):
    """Runs a call beside the main thread, because Python handles signals only there, and only
    between its own instructions. The thread ends with the call, which keeps fork safe."""

    def __init__(self, call: _Call, context: Context) -> None:
        super().__init__(name="netgrow", daemon=True)
        self._call, self._in = call, context
        self._borrowed: list[Handle] = []
        self._stopped = False
        self._guard = threading.Lock()
        self._finished = threading.Event()
        self._results: list[Any] = []
        self._errors: list[BaseException] = []

    def run(self) -> None:
        try:
            with self._in._borrow() as handle, self._in._reporter() as report:
                self._borrowed.append(handle)
                try:
                    if not self._stopped:
                        self._results.append(self._call.invoke_reporting(handle, report))
                finally:
                    with self._guard:
                        self._borrowed.clear()
        except BaseException as error:
            self._errors.append(error)
        finally:
            self._finished.set()

    def result(self, patient: bool) -> Any:
        try:
            self.start()
            # The signal may reach another thread, and then does not end the wait by itself.
            while not self._finished.wait(0.05):
                pass
        except BaseException as error:
            self._stop()
            if isinstance(error, Terminated):
                self._finished.wait(10)
            if not (patient and isinstance(error, KeyboardInterrupt) and self._ends_well()):
                raise
        self.join()
        if self._errors:
            raise self._errors.pop()
        return self._results.pop()

    def _ends_well(self) -> bool:
        return self._finished.wait() and bool(self._results)

    def _stop(self) -> None:
        self._stopped = True
        with self._guard:
            for handle in self._borrowed:
                get("context_cancel", handle)
        # A call that is blocked on a pipe is left behind, with everything that it uses.
        self._finished.wait(0.4)


_entered: contextvars.ContextVar[tuple[Context, ...]] = contextvars.ContextVar(
    "netgrow", default=()
)
_default = Context()


def configure(
    threads: int = 0, memory_limit: int = 0, progress: bool | Progress | None = None
) -> Context:
    """Replaces the settings of all calls outside a ``with Context(...)`` block, in every thread."""
    global _default
    _default = Context(threads, memory_limit, progress)
    return _default


def current() -> Context:
    entered = _entered.get()
    return entered[-1] if entered else _default


def call(name: str, *inputs: Any) -> Any:
    """Calls netgrow_NAME, which must be quick, and returns its output or a list of them."""
    if lent := _callbacks.lent.get():
        return _Call(name, inputs).invoke(lent)
    with current()._borrow() as handle:
        return _Call(name, inputs).invoke(handle)


def run(name: str, *inputs: Any) -> Any:
    """As call(), for a function that may take long: it reports progress, and Ctrl-C stops it."""
    return run_long(name, inputs, patient=False)


def _may_write(name: str) -> bool:
    return name.endswith("_write") or any(p.name == "folder" for p in _native.parameters_of(name))


def run_long(name: str, inputs: tuple[Any, ...], patient: bool) -> Any:
    """If `patient`, a call that Ctrl-C cancels may still give a result."""
    context, job = current(), _Call(name, inputs)
    if lent := _callbacks.lent.get():
        return job.invoke(lent)
    if threading.current_thread() is threading.main_thread():
        with orderly_termination() if _may_write(name) else contextlib.nullcontext():
            return _Errand(job, context).result(patient)
    with context._borrow() as handle, context._reporter() as report:
        return job.invoke_reporting(handle, report)


def choose_seed(seed: int | None) -> int:
    return secrets.randbits(32) if seed is None else seed
