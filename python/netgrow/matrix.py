"""Results with named rows and columns, such as genes by samples."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _html, _native
from ._native import Handle, get
from ._results import Packed, Value
from .context import run
from .convert import _name
from .errors import ArgumentError
from .table import Column

_SHOWN = 6  # rows and columns


def _names(address: int, count: int) -> Column:
    return _native.frozen(np.array(_native.texts(address, count), object))


class Matrix(Packed, Value):
    """Reals with named rows and columns, dense or sparse. ``numpy.asarray`` takes it.

    Attributes:
        rows: the name of each row.
        columns: the name of each column.
        shape: their numbers.
        sparse: whether only the values other than 0 are stored.
    """

    _packing = "matrix_pack", "matrix_unpack"

    def __init__(self, values: ArrayLike, rows: Sequence[str], columns: Sequence[str]) -> None:
        array = np.asarray(values)
        if array.shape != (len(rows), len(columns)):
            raise ArgumentError(
                f"the values have the shape {array.shape}, and there are {len(rows)} names of "
                f"rows and {len(columns)} of columns"
            )
        self._adopt(run("matrix_new", *array.shape, rows, columns, array.ravel("F")))

    def _adopt(self, handle: Handle) -> None:
        self._handle = handle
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

    def _contents(self) -> tuple[Any, ...]:
        places = (self._starts, self._rows) if self.sparse else ()
        return self.rows, self.columns, self._values, *places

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

    def _repr_html_(self) -> str:
        rows, columns = self.rows[:_SHOWN], self.columns[:_SHOWN]
        corner = np.zeros((len(rows), len(columns)))
        for c in range(len(columns)):
            if self.sparse:
                stored = np.arange(*self._starts[c : c + 2])
                stored = stored[self._rows[stored] < len(rows)]
                corner[self._rows[stored], c] = self._values[stored]
            else:
                corner[:, c] = self.to_numpy()[: len(rows), c]
        lines = [[name, *values] for name, values in zip(rows, corner.tolist())]
        return _html.block(_html.table(["", *columns], lines), _html.paragraph(repr(self)[1:-1]))


def _frame_as_matrix(frame: Any) -> Matrix:
    rows, columns = ([_name(label) for label in side] for side in frame.axes)
    return Matrix(frame.to_numpy(float, na_value=np.nan), rows, columns)
