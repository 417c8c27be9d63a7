"""A user's functions of a graph, as statistics of the library."""

from __future__ import annotations

import ctypes
import dataclasses
import math
from collections.abc import Callable, Iterable
from typing import Any, Literal, SupportsFloat, TypeAlias

from ._callbacks import Callback
from ._native import Handle
from .context import call
from .errors import ArgumentError


@dataclasses.dataclass(frozen=True)
class Statistic:
    """A function of a graph with its settings. A plain function stands for ``Statistic(function)``.

    Attributes:
        function: takes a Graph and returns a number, or NaN or None where it is undefined.
        name: by default the function's ``__name__``.
        scale: how a fit compares two values: "real" by their difference over the real value,
            "count" and "share" by their ratio, and "correlation" by their difference.
        tolerance: the relative gap that a fit takes as a modest one; by default 0.08.
    """

    function: Callable[[Any], SupportsFloat | None]
    name: str | None = None
    scale: Literal["real", "count", "share", "correlation"] = "real"
    tolerance: float | None = None


Choice: TypeAlias = str | Statistic | Callable[[Any], SupportsFloat | None]
Statistics: TypeAlias = Choice | Iterable[Choice] | None


def _number(name: str, value: Any) -> float:
    if value is None:
        return math.nan
    if not isinstance(value, SupportsFloat) or getattr(value, "ndim", 0) != 0:
        raise TypeError(f"the statistic {name} must return one number, not {type(value).__name__}")
    return float(value)


@dataclasses.dataclass(frozen=True)
class _Definition:
    """What a call gives to its context before it runs. It can travel to another process."""

    name: str
    statistic: Statistic
    graph_class: Any

    def arguments(self) -> tuple[Any, ...]:
        """Those of netgrow_context_add_statistic."""

        def measure(address: int, value: Any) -> None:
            # The function may keep its graph, so that gets a handle of its own.
            graph = self.graph_class._of(call("graph_copy", Handle("netgrow_graph", address, self)))
            value[0] = _number(self.name, self.statistic.function(graph))

        callback = Callback(measure, ctypes.c_void_p, ctypes.POINTER(ctypes.c_double))
        return self.name, self.statistic.scale, self.statistic.tolerance or 0, callback, None


class _Selection(str):
    """A list as the library takes it, with the functions behind some of its names."""

    definitions: tuple[_Definition, ...]


def _define(choice: Any, graph_class: type) -> _Definition:
    statistic = choice if isinstance(choice, Statistic) else Statistic(choice)
    if not callable(statistic.function):
        raise TypeError(f"a statistic is a name or a function of a graph, not {choice!r}")
    name = statistic.name or getattr(statistic.function, "__name__", None)
    if name is None:
        raise ArgumentError(f"{choice!r} has no __name__; give netgrow.Statistic(function, name)")
    return _Definition(name, statistic, graph_class)


def selection(statistics: Statistics, graph_class: type) -> str | None:
    """The value of the keyword `statistics`, as a call or its options take it."""
    if statistics is None or isinstance(statistics, str):
        return statistics
    names: list[str] = []
    defined: dict[str, _Definition] = {}
    for choice in statistics if isinstance(statistics, Iterable) else [statistics]:
        if not isinstance(choice, str):
            new = _define(choice, graph_class)
            if defined.setdefault(new.name, new) != new:
                raise ArgumentError(
                    f"two statistics are named {new.name}; give netgrow.Statistic(function, name)"
                )
        names.append(choice if isinstance(choice, str) else new.name)
    chosen = _Selection(",".join(names) or ",")
    chosen.definitions = tuple(defined.values())
    return chosen
