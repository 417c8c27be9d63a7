"""Growth models."""

from __future__ import annotations

import dataclasses
import math
import os
import warnings
from collections.abc import Mapping
from typing import Any

from . import _native
from ._custom import Definition, Grow, Range
from ._native import Handle, get
from ._results import Value
from .context import call, choose_seed, run
from .errors import ArgumentError, HistoryWarning
from .graph import Graph
from .histories import History
from .table import FilePath, Record, Table, set_values


class Model(Value):
    """An immutable growth model with its parameters: ``Model("mm-fitness", a=5, m=2, xi=7)``.

    Args:
        model: a name from ``netgrow.models()``, or a model to change.
        substrate: the network that growth starts from.
        target: the network whose proportions "downlink" follows.
        parameters: describe() lists them.

    For a model of your own, see custom().
    """

    _definition: Definition | None = None  # of a custom model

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
        self._definition = getattr(model, "_definition", None)
        if substrate is not None:
            call("model_set_substrate", self, substrate)
        if target is not None:
            run("model_set_target", self, target)
        set_values("model", self._handle, parameters)

    @classmethod
    def _of(cls, handle: Handle, definition: Definition | None = None) -> Model:
        model = cls.__new__(cls)
        model._handle, model._definition = handle, definition
        return model

    @staticmethod
    def custom(
        name: str,
        grow: Grow,
        parameters: Mapping[str, Range] | None = None,
        *,
        directed: bool = False,
    ) -> Model:
        """A model of your own, for grow(), history(), sweep(), compare(), fit() and ages().

        Args:
            name: letters, digits, "_", "-" and ".".
            grow: ``grow(nodes, rng, **values)`` returns the edges, as pairs of node numbers from 0,
                or a Graph, or a History. Without one, the nodes are taken to arrive in the order of
                their numbers. If all chance comes from `rng`, a NumPy generator, results depend on
                the seed alone. It may raise LimitError for values that give no network.
            parameters: each name with its ``(low, high)``, or with a ``range`` for whole numbers.
                A fit searches all of it, and the default is its middle.
            directed: whether each pair is a source and a target.

        A pickle refers to `grow` by its name, and a model file has only the values.
        """
        definition = Definition(name, grow, dict(parameters or {}), bool(directed))
        return Model._of(definition.open(), definition)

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
            return None if row["value"] == "none" else row["value"]
        number = call("model_get_real", self, row["name"])
        if math.isnan(number):
            return None
        return {"integer": int, "flag": bool}.get(row["type"], float)(number)

    def describe(self) -> Table:
        """The parameters, with their values, defaults, ranges and help."""
        return Table(call("model_describe", self))

    def whole(self) -> Model:
        """The model without the lost edges, false edges and cut that a fit has recorded. It grows
        whole networks, where the fitted one grows them as yours was seen."""
        model = changed(self)
        get("model_clear_observation", model)
        return model

    def grow(self, nodes: int, *, seed: int | None = None, replicate: int | None = None) -> Graph:
        """Grows a network; with `replicate`, that member of the ensemble of this seed."""
        if replicate is None:
            return Graph._of(run("grow", self, nodes, choose_seed(seed)))
        return Graph._of(run("grow_replicate", self, nodes, choose_seed(seed), replicate))

    def write(self, path: FilePath) -> None:
        """Writes a model file, whole or not at all."""
        run("model_write", self, os.fsencode(path))

    def to_text(self) -> str:
        """The text of the model file, which holds the substrate too."""
        return _native.text_of(run("model_write_memory", self))

    def __reduce__(self) -> tuple[Any, ...]:
        own = {name: v for name, v in vars(self).items() if name not in ("_handle", "_definition")}
        if self._definition is None:
            return _unpickle, (type(self), self.to_text(), None), own
        return _unpickle, (type(self), dict(self.parameters), self._definition), own

    def __repr__(self) -> str:
        values = (f", {name}={v!r}" for name, v in self.parameters.items() if v is not None)
        return f"Model({self.name!r}{''.join(values)})"


def _unpickle(kind: type[Model], values: Any, definition: Definition | None) -> Model:
    if definition is None:
        return kind._of(Model.from_text(values)._handle)
    return kind._of(set_values("model", definition.open(), values), definition)


def changed(model: str | Model, /, **parameters: Any) -> Model:
    """As ``Model(model, **parameters)``, but a subclass stays itself."""
    plain = Model(model, **parameters)
    if isinstance(model, str):
        return plain
    same = type(model).__new__(type(model))
    vars(same).update(vars(model), _handle=plain._handle)
    return same


def grows_itself(model: object) -> bool:
    return isinstance(model, Model) and type(model).grow is not Model.grow


def refuse_to_vary(model: str | Model) -> None:
    if grows_itself(model):
        raise ArgumentError(
            f"{type(model).__name__} has a grow() of its own, whose parameters netgrow cannot vary "
            "or fit; declare them with Model.custom()"
        )


@dataclasses.dataclass(frozen=True)
class _OwnGrow:
    model: Model

    def __call__(self, nodes: int, rng: Any) -> Graph:
        return self.model.grow(nodes, seed=int(rng.integers(2**63)))


def for_library(model: Model, nodes: int) -> Model:
    """The library knows nothing of a subclass's own grow(), so that becomes a custom model."""
    if not grows_itself(model):
        return model
    directed = model.grow(nodes, seed=0).directed
    return Model.custom(f"own-{model.name}"[:40], _OwnGrow(model), directed=directed)


def models() -> Table:
    """The growth models."""
    return Table(call("models"))


def read_model(path: FilePath, custom: Model | None = None) -> Model:
    """Reads a model file. That of a custom model has only the values, for the model `custom`."""
    if custom is None:
        return Model._of(run("model_read", os.fsencode(path)))
    handle = run("model_read_custom", os.fsencode(path), custom)
    is_custom = get("model_name", handle) == custom.name
    return Model._of(handle, custom._definition if is_custom else None)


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

    The model is a name from ``netgrow.models()``, or a Model. `parameters` are as for Model, with
    its substrate and target. Without a seed a fresh one is drawn, which the graph's origin records.
    """
    return changed(model, **parameters).grow(nodes, seed=seed, replicate=replicate)


def history(
    model: str | Model,
    /,
    nodes: int,
    *,
    seed: int | None = None,
    replicate: int | None = None,
    **parameters: Any,
) -> History:
    """Grows the network of grow(), and records each birth and each edge gained or lost.

    A HistoryWarning tells where the events are not simply what happened, as for a custom model that
    returns only its edges. For the parameters see ``netgrow.models()``.
    """
    chosen = for_library(changed(model, **parameters), nodes)
    graph, note = run("grow_history", chosen, nodes, choose_seed(seed), replicate or 0)
    if text := _native.text_of(note):
        warnings.warn(text, HistoryWarning, stacklevel=2)
    return History._of(graph)
