"""Growth models."""

from __future__ import annotations

import math
import os
from typing import Any

from . import _native
from ._native import Handle, get
from .context import call, choose_seed, run
from .errors import ArgumentError
from .graph import Graph
from .table import FilePath, Record, Table, set_values


class Model:
    """An immutable growth model with its parameters: ``Model("mm-fitness", a=5, m=2, xi=7)``.

    Args:
        model: a name from ``netgrow.models()``, or a model to change.
        substrate: the network that growth starts from.
        target: the network whose proportions "downlink" follows.
        parameters: describe() lists them.
    """

    def __init__(
        self,
        model: str | Model,
        /,
        *,
        substrate: Graph | None = None,
        target: Graph | None = None,
        **parameters: Any,
    ) -> None:
        self._handle: Handle = call("model_new" if isinstance(model, str) else "model_copy", model)
        if substrate is not None:
            call("model_set_substrate", self, substrate)
        if target is not None:
            run("model_set_target", self, target)
        set_values("model", self._handle, parameters)

    @classmethod
    def _of(cls, handle: Handle) -> Model:
        model = cls.__new__(cls)
        model._handle = handle
        return model

    @classmethod
    def from_text(cls, text: str) -> Model:
        """From the text of a model file."""
        data = _native.encode(text)
        return cls._of(run("model_read_memory", data, len(data)))

    @property
    def name(self) -> str:
        """The name, such as "mm-fitness"."""
        return str(get("model_name", self))

    @property
    def parameters(self) -> Record:
        """The value of each parameter; None for one that is not set."""
        return Record((row["name"], self._value(row)) for row in self.describe().rows())

    def _value(self, row: Record) -> Any:
        if row["type"] in ("choice", "text"):
            return row["value"]
        number = call("model_get_real", self, row["name"])
        if math.isnan(number):
            return None
        return {"integer": int, "flag": bool}.get(row["type"], float)(number)

    def describe(self) -> Table:
        """The parameters, with their values, defaults, ranges and help."""
        return Table(call("model_describe", self))

    def grow(self, nodes: int, *, seed: int | None = None, replicate: int | None = None) -> Graph:
        """Grows a network; with `replicate`, that member of the ensemble of this seed."""
        if replicate is None:
            return Graph._of(run("grow", self, nodes, choose_seed(seed)))
        if seed is None:
            raise ArgumentError("a replicate needs the seed of its ensemble")
        return Graph._of(run("grow_replicate", self, nodes, seed, replicate))

    def write(self, path: FilePath) -> None:
        """Writes a model file, whole or not at all."""
        run("model_write", self, os.fsencode(path))

    def to_text(self) -> str:
        """The text of the model file, which holds the substrate too."""
        return _native.text_of(run("model_write_memory", self))

    def __reduce__(self) -> tuple[Any, ...]:
        return Model.from_text, (self.to_text(),)

    def __repr__(self) -> str:
        values = (f", {name}={v!r}" for name, v in self.parameters.items() if v is not None)
        return f"Model({self.name!r}{''.join(values)})"


def models() -> Table:
    """The growth models."""
    return Table(call("models"))


def read_model(path: FilePath) -> Model:
    """Reads a model file."""
    return Model._of(run("model_read", os.fsencode(path)))


def grow(
    model: str | Model,
    /,
    nodes: int,
    *,
    seed: int | None = None,
    replicate: int | None = None,
    **parameters: Any,
) -> Graph:
    """Grows a network: ``grow("mm-fitness", nodes=50_000, a=5, m=2, xi=7, seed=1)``.

    `parameters` are as for Model, with its substrate and target. Without a seed a fresh one is
    drawn, which the graph's origin records.
    """
    return Model(model, **parameters).grow(nodes, seed=seed, replicate=replicate)
