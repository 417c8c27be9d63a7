"""What results share: they are equal if their contents are, pickle, and show themselves."""

from __future__ import annotations

from typing import Any, ClassVar, TypeVar

import numpy as np

from . import _html
from ._native import Handle, contents
from .context import run

_Packed = TypeVar("_Packed", bound="Packed")


def same(a: Any, b: Any) -> bool:
    """As ==, but NaN equals NaN, and arrays give one answer."""
    if isinstance(a, np.ndarray) or isinstance(b, np.ndarray):
        a, b = np.asarray(a), np.asarray(b)
        if a.dtype.kind in "biuf" and b.dtype.kind in "biuf":
            return bool(np.array_equal(a, b, equal_nan=True))
        return same(a.tolist(), b.tolist())
    if isinstance(a, list | tuple) and isinstance(b, list | tuple):
        return len(a) == len(b) and all(map(same, a, b))
    if type(a) is dict and type(b) is dict:
        return a.keys() == b.keys() and all(same(a[key], b[key]) for key in a)
    return bool(a == b or (a != a and b != b))


class Value:
    """Equal to another of its class that would pickle the same."""

    def _contents(self) -> tuple[Any, ...]:
        reduced: Any = self.__reduce__()
        return *reduced[1], *reduced[2:]

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Value) or type(other) is not type(self):
            return NotImplemented
        return same(self._contents(), other._contents())

    def __hash__(self) -> int:
        return hash(tuple(part for part in self._contents() if isinstance(part, str | bytes)))


class Result(Value):
    """A result of several parts. It prints, and shows in a notebook, those that _shown() gives."""

    def _shown(self) -> list[Any]:
        raise NotImplementedError

    def _contents(self) -> tuple[Any, ...]:
        return tuple(vars(self).values())

    def __repr__(self) -> str:
        parts = (part if isinstance(part, str) else repr(part) for part in self._shown())
        return "\n".join(parts).rstrip()

    def _repr_html_(self) -> str:
        parts = self._shown()
        return _html.block(
            *(_html.paragraph(p) if isinstance(p, str) else p._repr_html_() for p in parts)
        )


class Packed:
    """Stands for an object that the library can pack, and pickles as those bytes."""

    _handle: Handle
    _packing: ClassVar[tuple[str, str]]  # the library's two functions

    @classmethod
    def _of(cls: type[_Packed], handle: Handle) -> _Packed:
        made = cls.__new__(cls)
        made._adopt(handle)
        return made

    def _adopt(self, handle: Handle) -> None:
        self._handle = handle

    def _own_state(self) -> dict[str, Any]:
        """What a pickle must hold besides."""
        return {}

    def __reduce__(self) -> tuple[Any, ...]:
        return _unpack, (type(self), contents(run(self._packing[0], self))), self._own_state()


def _unpack(kind: type[Packed], data: bytes) -> Packed:
    return kind._of(run(kind._packing[1], data, len(data)))
