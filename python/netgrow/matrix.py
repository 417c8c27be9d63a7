"""Results with named rows and columns, such as genes by samples."""

from __future__ import annotations

import functools
from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _native
from ._native import Handle, get
from .context import run
from .convert import _name
from .errors import ArgumentError
from .table import Column


def _names(address: int, count: int) -> Column:
    return _native.frozen(np.array(_native.texts(address, count), object))


class Matrix:
    """Reals with named rows and columns, dense or sparse. ``numpy.asarray`` takes it.

    Attributes:
        rows: the name of each row.
        columns: the name of each column.
        shape: their numbers.
        sparse: whether only the values other than 0 are stored.
    """

    def __init__(self, values: ArrayLike, rows: Sequence[str], columns: Sequence[str]) -> None:
        array = np.asarray(values)
        if array.shape != (len(rows), len(columns)):
            raise ArgumentError(
                f"the values have the shape {array.shape}, and there are {len(rows)} names of "
                f"rows and {len(columns)} of columns"
            )
        self._view(run("matrix_new", *array.shape, rows, columns, array.ravel("F")))

    @classmethod
    def _of(cls, handle: Handle) -> Matrix:
        matrix = cls.__new__(cls)
        matrix._view(handle)
        return matrix

    def _view(self, handle: Handle) -> None:
        vars(self)["_handle"] = handle
        rows, columns = get("matrix_row_count", handle), get("matrix_column_count", handle)
        self.shape: tuple[int, int] = (rows, columns)
        self.rows = _names(get("matrix_row_names", handle), rows)
        self.columns = _names(get("matrix_column_names", handle), columns)
        starts, count = get("matrix_column_starts", handle), rows * columns
        self.sparse = bool(starts)
        if starts:
            self._starts = _native.view(handle, starts, np.int64, columns + 1)
            count = int(self._starts[-1])
            self._rows = _native.view(handle, get("matrix_value_rows", handle), np.int32, count)
        self._values = _native.view(handle, get("matrix_values", handle), np.float64, count)

    @functools.cached_property
    def _handle(self) -> Handle:
        """Of a matrix from a pickle, which has only its arrays."""
        return Matrix(self.to_numpy(), list(self.rows), list(self.columns))._handle

    def __getstate__(self) -> dict[str, Any]:
        return {name: value for name, value in vars(self).items() if name != "_handle"}

    def to_numpy(self) -> NDArray[np.float64]:
        """A read-only view of a dense matrix, or a sparse one with its zeros filled in."""
        if not self.sparse:
            return self._values.reshape(self.shape, order="F")
        filled = np.zeros(self.shape, order="F")
        columns = np.repeat(np.arange(self.shape[1]), np.diff(self._starts))
        filled[self._rows, columns] = self._values
        return filled

    def to_scipy(self) -> Any:
        """A sparse array of compressed columns, with a copy of the values."""
        import scipy.sparse

        parts = (self._values, self._rows, self._starts) if self.sparse else self.to_numpy()
        return scipy.sparse.csc_array(parts, shape=self.shape, copy=True)

    def to_pandas(self) -> Any:
        """A dense data frame with a copy of the values."""
        import pandas

        return pandas.DataFrame(self.to_numpy(), self.rows, self.columns, copy=not self.sparse)

    def __array__(self, dtype: Any = None, copy: bool | None = None) -> NDArray[Any]:
        return self.to_numpy().astype(dtype or np.float64, copy=bool(copy))

    def __repr__(self) -> str:
        rows, columns = self.shape
        kind = "sparse" if self.sparse else "dense"
        return f"<netgrow.Matrix: {kind}, {rows:,} rows and {columns:,} columns>"


def _frame_as_matrix(frame: Any) -> Matrix:
    rows, columns = ([_name(label) for label in side] for side in frame.axes)
    return Matrix(frame.to_numpy(float, na_value=np.nan), rows, columns)
