"""A user's function that grows networks, as a model of the library."""

from __future__ import annotations

import ctypes
import dataclasses
from collections.abc import Callable, Iterable
from typing import Any, TypeAlias

import numpy as np

from ._callbacks import Callback, lent
from ._native import Handle, function
from .context import call
from .errors import ArgumentError
from .graph import Graph
from .histories import History

Grow: TypeAlias = Callable[..., Any]
Range: TypeAlias = tuple[float, float] | range

# The functions that take a model's parameters as keywords have these of their own.
_KEYWORDS = frozenset(
    "rng substrate target seed replicate replicates first_replicate statistics spectra "  # noqa: SIM905
    "bins_per_octave executor tasks xmin observe".split()
)


def _ends(name: str, values: Any) -> tuple[float, float]:
    if name in _KEYWORDS:
        raise ArgumentError(f"{name} is a keyword of netgrow; give your parameter another name")
    if isinstance(values, range) and values.step == 1:
        return values.start, values.stop - 1
    if isinstance(values, range | str) or np.shape(values) != (2,):
        raise TypeError(f"{name} must be (low, high) or a range with a step of 1, not {values!r}")
    return values[0], values[1]


@dataclasses.dataclass(frozen=True)
class Definition:
    """All of a custom model but its values. It can travel to another process if `grow` can."""

    name: str
    grow: Grow
    parameters: dict[str, Range]
    directed: bool

    def open(self) -> Handle:
        if not callable(self.grow):
            raise TypeError(f"grow must be a function, not {type(self.grow).__name__}")
        ends = np.array([_ends(*item) for item in self.parameters.items()], float).reshape(-1, 2)
        whole = [isinstance(values, range) for values in self.parameters.values()]
        pointer = ctypes.POINTER
        types = ctypes.c_int32, pointer(ctypes.c_double), ctypes.c_void_p, pointer(ctypes.c_void_p)
        declared = len(whole), list(self.parameters), ends[:, 0], ends[:, 1], whole
        handle: Handle = call(
            "model_new_custom",
            self.name,
            self.directed,
            *declared,
            Callback(self._run, *types),
            None,
        )
        return handle

    def _run(self, nodes: int, numbers: Any, random: int, graph: Any) -> None:
        values = {
            name: int(numbers[i]) if isinstance(declared, range) else numbers[i]
            for i, (name, declared) in enumerate(self.parameters.items())
        }
        rng = np.random.default_rng(function("random_bits")(random))
        grown = self._as_graph(self.grow(nodes, rng, **values), nodes)
        if grown.directed != self.directed:
            raise ArgumentError(
                f"{self.name} has directed={self.directed}, and its Graph has {grown.directed}"
            )
        # The copy is the library's to free. Only a cancel can fail it, and that ends the job.
        context = lent.get()
        function("graph_copy")(context and context.address, grown._handle.address, graph)

    def _as_graph(self, edges: Any, nodes: int) -> Graph:
        if isinstance(edges, History):
            return edges.network
        if isinstance(edges, Graph):
            return edges
        if hasattr(edges, "edges") or not isinstance(edges, Iterable):
            raise TypeError(
                f"the grow of {self.name} must return pairs of node numbers, a netgrow.Graph or a "
                f"netgrow.History, not {type(edges).__module__}.{type(edges).__name__}"
            )
        return Graph(edges, directed=self.directed, nodes=nodes)
