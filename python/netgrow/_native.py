"""Loads the C library, and turns Python values into its arguments as the prototypes direct."""

from __future__ import annotations

import contextlib
import ctypes
import functools
import importlib
import operator
import os
import re
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, DTypeLike, NDArray

from ._prototypes import PROTOTYPES
from .errors import ArgumentError

SONAME = "libnetgrow.0.dylib" if sys.platform == "darwin" else "libnetgrow.so.0"
TO_CONVERT = "read(), from_pandas(), from_networkx(), from_igraph() and from_scipy() make a Graph"

ProgressCallback = ctypes.CFUNCTYPE(
    None, ctypes.c_void_p, ctypes.c_char_p, ctypes.c_int64, ctypes.c_int64
)

SCALARS: dict[str, Any] = {
    "double": ctypes.c_double,
    "int8_t": ctypes.c_int8,
    "int32_t": ctypes.c_int32,
    "int64_t": ctypes.c_int64,
    "uint64_t": ctypes.c_uint64,
    "netgrow_column_type": ctypes.c_int,
    "netgrow_direction": ctypes.c_int,
    "netgrow_downlink_type": ctypes.c_int,
    "netgrow_status": ctypes.c_int,
}


def _load() -> ctypes.CDLL:
    """That of NETGROW_LIBRARY, or else the wheel's, the environment's or the system's."""
    # A process has one expat. Python's own may be newer than the system's, and must then be it.
    with contextlib.suppress(ImportError):
        importlib.import_module("pyexpat")
    # Where purelib and platlib differ, a wheel's library is not beside its modules.
    sites = [Path(entry) for entry in sys.path if os.path.isabs(entry)]
    sites = [Path(__file__).parents[1], *(s for s in sites if not os.path.exists(s / "netgrow"))]
    folders = filter(os.path.isdir, (site / ".netgrow.mesonpy.libs" for site in sites))
    bundled = (path for folder in folders for path in folder.glob("libnetgrow.*"))
    found = [*bundled, *Path(sys.prefix).glob(f"lib/{SONAME}"), SONAME]
    name = os.environ.get("NETGROW_LIBRARY") or str(found[0])
    try:
        return ctypes.CDLL(name)
    except OSError as error:
        raise ImportError(
            f"cannot load the netgrow library ({error}); install it, or set NETGROW_LIBRARY to "
            f"the path of {SONAME}"
        ) from None


library = _load()


class Declared(NamedTuple):
    """A parameter, or a function with the type of its result."""

    name: str
    base: str
    const: bool
    stars: int

    @classmethod
    def parse(cls, text: str) -> Declared:
        words = re.findall(r"\w+", text)
        const = words[0] == "const"
        return cls(words[-1], words[const], const, text.count("*"))

    @property
    def is_output(self) -> bool:
        if self.base in SCALARS:
            return self.stars == (2 if self.const else 1)
        return self.stars == 2 and not self.const

    @property
    def is_callback(self) -> bool:
        return self.base.endswith("_fn")

    @property
    def ctype(self) -> Any:
        if self.stars:
            return ctypes.c_char_p if (self.base, self.stars) == ("char", 1) else ctypes.c_void_p
        if self.base == "netgrow_progress_fn":
            return ProgressCallback
        if self.is_callback:
            return ctypes.c_void_p
        return None if self.base == "void" else SCALARS[self.base]


SIGNATURES = {
    name: (result + name, parameters)
    for result, name, parameters in re.findall(
        r"([\w *]+?)netgrow_(\w+)\((.*?)\);", PROTOTYPES, re.S
    )
}


@functools.cache
def parameters_of(name: str) -> list[Declared]:
    return [Declared.parse(text) for text in SIGNATURES[name][1].split(",") if text != "void"]


@functools.cache
def function(name: str) -> Any:
    """The C function netgrow_NAME, with its types."""
    found = library[f"netgrow_{name}"]
    found.restype = Declared.parse(SIGNATURES[name][0]).ctype
    found.argtypes = [parameter.ctype for parameter in parameters_of(name)]
    return found


class Handle:
    """Owns a C object of a type such as "netgrow_graph", or borrows it from `owner`."""

    callbacks: frozenset[Any] = frozenset()  # those that the C object points to, kept alive
    definitions: tuple[Any, ...] = ()  # of the user's statistics that options name

    def __init__(self, kind: str, address: int, owner: object = None) -> None:
        self.kind = kind
        self.address = address
        self._owner = owner
        self._free = None if owner else function(kind.removeprefix("netgrow_") + "_free")

    def __del__(self) -> None:
        if free := getattr(self, "_free", None):
            free(self.address)

    def __reduce__(self) -> Any:
        raise TypeError(f"a {self.kind} cannot be copied by its address")


def encode(text: str | bytes, name: str = "text") -> bytes:
    if not isinstance(text, str | bytes):
        raise TypeError(f"{name} must be a string, not {type(text).__name__}")
    encoded = text.encode(errors="surrogateescape") if isinstance(text, str) else text
    if b"\0" in encoded:
        raise ArgumentError(f"{name} must not contain a NUL character")
    return encoded


def decode(text: bytes) -> str:
    """Bytes that are not UTF-8 become surrogates, so that every name survives a round trip."""
    return text.decode(errors="surrogateescape")


@functools.cache
def _range(dtype: type) -> range:
    limits: Any = np.iinfo(np.dtype(dtype))
    return range(limits.min, limits.max + 1)


def checked_integer(value: Any, dtype: type, name: str) -> int:
    """ctypes would wrap a value that does not fit. Whole floats, such as 1e6, are welcome."""
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    try:
        number = operator.index(value)
    except TypeError:
        raise TypeError(f"{name} must be an integer, not {value!r}") from None
    allowed = _range(dtype)
    if number not in allowed:
        raise ArgumentError(f"{name} must be from {allowed[0]} to {allowed[-1]}, not {number}")
    return number


def has_masked(values: Any) -> bool:
    return isinstance(values, np.ma.MaskedArray) and bool(np.any(values.mask))


def checked_array(values: ArrayLike, dtype: type, name: str) -> NDArray[Any]:
    """A flat, contiguous array of this type, with no value wrapped or cut to an integer."""
    if has_masked(values):
        raise ArgumentError(f"{name} must have no masked value")
    array = np.asarray(values)
    if array.ndim != 1:
        raise ArgumentError(f"{name} must have one dimension, not {array.ndim}")
    if array.dtype.kind not in "biufO":
        raise TypeError(f"{name} must be numbers, not {array.dtype}")
    if array.size and array.dtype != dtype and np.dtype(dtype).kind != "f":
        if array.dtype.kind in "fO" and np.any(array != np.floor(array.astype(float))):
            raise ArgumentError(f"{name} must be whole numbers")
        for extreme in array[[array.argmin(), array.argmax()]].tolist():
            checked_integer(extreme, dtype, name)
    return np.require(array, dtype, ["C", "A"])


def to_c(parameter: Declared, value: Any) -> Any:
    """The result keeps alive whatever it points to, except for a handle."""
    name, base = parameter.name, parameter.base
    if parameter.is_callback:
        return value
    if parameter.stars == 0:
        return float(value) if base == "double" else checked_integer(value, SCALARS[base], name)
    if value is None:
        return None
    if base in SCALARS:
        return checked_array(value, SCALARS[base], name).ctypes.data_as(ctypes.c_void_p)
    if base.startswith("netgrow_") and parameter.stars == 2:
        each = parameter._replace(name=f"each of {name}", stars=1)
        return (ctypes.c_void_p * len(value))(*(to_c(each, item) for item in value))
    if base.startswith("netgrow_"):
        handle = getattr(value, "_handle", value)
        if not isinstance(handle, Handle) or handle.kind != base:
            wanted = base.removeprefix("netgrow_")
            advice = f"; {TO_CONVERT}" if wanted == "graph" else ""
            raise TypeError(
                f"{name} must be a netgrow {wanted}, not {type(value).__name__}{advice}"
            )
        return handle.address
    if parameter.stars == 2:
        items: Sequence[Any] = value if base == "void" else [encode(v, name) for v in value]
        return (ctypes.c_char_p * len(items))(*items)
    if name in ("path", "folder", "input"):  # in a notebook no shell has expanded a ~
        return os.path.expanduser(encode(value, name))
    return bytes(value) if name == "data" else encode(value, name)


def from_c(parameter: Declared, value: Any) -> Any:
    """An output: a number, the address of an array, or a handle."""
    return value if parameter.base in SCALARS or value is None else Handle(parameter.base, value)


def contents(handle: Handle) -> bytes:
    """Of a netgrow_bytes. They may hold NULs, at which ctypes would cut a `const char *`."""
    untyped = ctypes.cast(
        function("bytes_data"), ctypes.CFUNCTYPE(ctypes.c_void_p, ctypes.c_void_p)
    )
    return view(handle, untyped(handle.address), np.uint8, get("bytes_size", handle)).tobytes()


def text_of(handle: Handle) -> str:
    return decode(contents(handle))


def get(name: str, *arguments: Any) -> Any:
    """Calls a function that cannot fail."""
    pairs = zip(parameters_of(name), arguments, strict=True)
    result = function(name)(*[to_c(parameter, value) for parameter, value in pairs])
    return decode(result) if isinstance(result, bytes) else result


class _Memory:
    """The base of an array over the library's memory."""

    def __init__(self, owner: Handle, address: int, dtype: DTypeLike, count: int) -> None:
        self.owner = owner
        self.__array_interface__ = {
            "version": 3,
            "shape": (count,),
            "typestr": np.dtype(dtype).str,
            "data": (address, True),
        }


def view(owner: Handle, address: int, dtype: DTypeLike, count: int) -> NDArray[Any]:
    """A read-only array that keeps `owner` alive."""
    if count == 0:
        return frozen(np.empty(0, dtype))
    return np.asarray(_Memory(owner, address, dtype, count))


def frozen(array: NDArray[Any]) -> NDArray[Any]:
    array.flags.writeable = False
    return array


def texts(address: int, count: int) -> list[str]:
    return [decode(text) for text in ctypes.cast(address, ctypes.POINTER(ctypes.c_char_p))[:count]]
