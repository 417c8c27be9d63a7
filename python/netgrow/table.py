"""Results: tables of columns, and records of one row."""

from __future__ import annotations

import ctypes
import os
from collections.abc import Iterable, Iterator, Mapping
from typing import TYPE_CHECKING, Any, cast, overload

import numpy as np
from numpy.typing import NDArray

from . import _html, _native
from ._native import Handle, get
from ._results import same
from .context import call, run
from .errors import ArgumentError

if TYPE_CHECKING:
    import pandas

FilePath = str | os.PathLike[str]
Column = NDArray[Any]

_INTEGER, _REAL, _TEXT, _BIG_INTEGER = 1, 2, 3, 4
_ROWS_SHOWN = 40


def is_gap(value: Any) -> bool:
    return value is None or (isinstance(value, float) and value != value)


def _in_library_type(column: Column) -> tuple[int, Any]:
    """The type of a column and its array in C. Objects that are no numbers become their text."""
    if column.dtype.kind in "biu":
        return _INTEGER, _native.checked_array(column, np.int64, "a column")
    if column.dtype.kind == "f":
        return _REAL, _native.checked_array(column, np.float64, "a column")
    values = column.tolist()
    kinds = set(map(type, values))
    is_big = kinds == {int} and min(values) >= 0
    if not is_big and kinds & {int, float} and kinds <= {int, float, type(None)}:
        return _REAL, np.array(values, np.float64)
    texts = [_native.encode("" if value is None else str(value)) for value in values]
    return _BIG_INTEGER if is_big else _TEXT, (ctypes.c_char_p * max(len(texts), 1))(*texts)


def _library_table(columns: Mapping[str, Column], rows: int) -> Handle:
    typed = [_in_library_type(columns[name]) for name in columns]
    kinds = [kind for kind, _ in typed]
    addresses = [
        a.ctypes.data if isinstance(a, np.ndarray) else ctypes.addressof(a) for _, a in typed
    ]
    made: Handle = run("table_new", rows, len(typed), list(columns), kinds, addresses)
    return made


def data_frame(columns: Mapping[str, Column]) -> pandas.DataFrame:
    """With a copy of the columns. pandas' own strings cannot hold a name that is not UTF-8."""
    import pandas

    def series(column: Column) -> Any:
        plain = pandas.Series(column, dtype=column.dtype, copy=True)
        try:
            return plain.infer_objects()
        except UnicodeEncodeError:
            return plain

    return pandas.DataFrame({name: series(column) for name, column in columns.items()})


class Record(dict[str, Any]):
    """Named values: a dict that prints one to a line."""

    def __repr__(self) -> str:
        width = max(map(len, self), default=0)
        return "\n".join(f"{name:{width}}  {_html.cell(value)}" for name, value in self.items())

    def __missing__(self, name: str) -> Any:
        raise KeyError(f"no field {name!r}; there are {', '.join(self)}")

    def to_pandas(self) -> pandas.Series:
        """A series of the values, with the names as its index."""
        import pandas

        return pandas.Series(dict(self), dtype=object)

    def _repr_html_(self) -> str:
        return _html.block(_html.table([], list(self.items())))

    def __eq__(self, other: object) -> bool:
        """As for a dict, but NaN equals NaN."""
        if not isinstance(other, dict):
            return NotImplemented
        return same(dict(self), dict(other))

    def __ne__(self, other: object) -> bool:
        return not self == other


class Table(dict[str, Column]):
    """Named columns of equal length. As with a data frame, len() counts the rows, indexing and
    iteration are by column name, and ``table[table["degree"] > 9]`` chooses rows.

    A column is a read-only NumPy array. Text, and counts that may pass 2**63, are Python objects.
    Two tables are equal if their columns are, in the same order; NaN equals NaN.

    Attributes:
        note: what the numbers rest on, where the library says so.
    """

    def __init__(self, handle: Handle, note: str = "") -> None:
        self.note = note
        self._handle: Handle | None = handle
        self._length: int = get("table_row_count", handle)
        count = get("table_column_count", handle)
        names = (get("table_column_name", handle, column) for column in range(count))
        self._columns: dict[str, Column | None] = dict.fromkeys(names)
        super().__init__(cast(Any, self._columns))

    @classmethod
    def _of(cls, columns: Mapping[str, Column], note: str = "") -> Table:
        """Of arrays of one length, which become read-only."""
        table = dict.__new__(cls)
        length = max(map(len, columns.values()), default=0)
        table.__setstate__(
            {"note": note, "_handle": None, "_length": length, "_columns": dict(columns)}
        )
        return table

    # pandas takes only a dict as columns. This one is read-only, and fetches a column when asked.
    def _refuse(self, *arguments: Any, **keywords: Any) -> Any:
        raise TypeError("a table cannot be changed; use to_pandas()")

    __setitem__ = __delitem__ = __ior__ = clear = pop = popitem = setdefault = update = cast(
        Any, _refuse
    )
    items, values, get = (cast(Any, f) for f in (Mapping.items, Mapping.values, Mapping.get))

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, dict):
            return NotImplemented
        alike = isinstance(other, Table) and (self.keys(), len(self)) == (other.keys(), len(other))
        return alike and all(same(self[name], other[name]) for name in self)

    def __ne__(self, other: object) -> bool:
        return not self == other

    def __hash__(self) -> int:  # type: ignore[override]
        return hash((*self, len(self)))

    def __len__(self) -> int:
        return self._length

    def __iter__(self) -> Iterator[str]:
        return iter(self._columns)

    def keys(self) -> list[str]:  # type: ignore[override]
        """The names of the columns."""
        return list(self._columns)

    @overload
    def __getitem__(self, name: str) -> Column: ...
    @overload
    def __getitem__(self, name: list[str] | slice | Column) -> Table: ...
    def __getitem__(self, name: Any) -> Column | Table:
        """A column by its name; or the table of a list of columns, or of some rows."""
        if not isinstance(name, str):
            return self._part(name)
        if name not in self._columns:
            raise KeyError(f"no column {name!r}; there are {', '.join(self)}")
        column = self._columns[name]
        if column is None:
            column = self._columns[name] = self._fetch(name, len(self))
        return column

    def _part(self, which: Any) -> Table:
        if isinstance(which, list) and all(isinstance(name, str) for name in which):
            return Table._of({name: self[name] for name in which}, self.note)
        if not isinstance(which, slice):
            which = np.asarray(which)
            if which.dtype != bool or which.shape != (len(self),):
                raise KeyError(
                    "a table takes the name of a column, a list of names, a slice of rows, or a "
                    f"mask with a bool for each of its {len(self)} rows; see also row()"
                )
        return Table._of({name: self[name][which] for name in self}, self.note)

    def head(self, rows: int = 5) -> Table:
        """The first rows."""
        return self[:rows]

    def rows(self) -> list[Record]:
        """A record for each row."""
        cells = zip(*(self[name].tolist() for name in self))
        return [Record(zip(self, row)) for row in cells]

    def where(self, column: str, value: str) -> Table:
        """The table of the rows whose text column has this value, without that column."""
        return Table(run("table_where", self._original(), column, value))

    def sorted(
        self, column: str | None = None, *, reverse: bool = False, top: int | None = None
    ) -> Table:
        """The rows with the greatest numbers of a column first, or its texts from A to Z, and with
        ``top`` only so many. NaN comes last, also in reverse."""
        if top is not None and top < 0:
            raise ArgumentError(f"top must not be negative, and is {top}")
        rows = run("table_sorted", self._original(), column, reverse, -1 if top is None else top)
        return Table(rows, self.note)

    def select(self, **wanted: Any) -> dict[str, Column]:
        """The columns, cut to the rows that have these values: ``select(statistic="edges")``."""
        keep = np.ones(len(self), bool)
        for name, value in wanted.items():
            keep &= self[name] == value
        return {name: self[name][keep] for name in self}

    def row(self, **wanted: Any) -> Record:
        """The one row that has these values: ``row(motif="ffls")``."""
        found = self.select(**wanted)
        count = len(next(iter(found.values())))
        if count != 1:
            raise KeyError(f"{count} rows match {wanted}, not one")
        return Record((name, column.item()) for name, column in found.items())

    def to_pandas(self) -> pandas.DataFrame:
        """A data frame with a copy of the columns."""
        return data_frame(self)

    def format(self, format: str = "text") -> str:
        """The whole table as "text", "tsv", "csv" or "json"."""
        return _native.text_of(run("table_format", self._original(), format))

    def save(self, path: FilePath, format: str | None = None) -> None:
        """Writes format() to a file, whole or not at all, and compressed if it ends in .gz.

        Without a format, the extension picks CSV or JSON, and else TSV.
        """
        format = format or _native.text_of(call("table_format_of_path", os.fsencode(path)))
        run("bytes_write", run("table_format", self._original(), format), os.fsencode(path))

    def _first_rows(self) -> tuple[dict[str, list[Any]], str]:
        """Those to show, by column, and the lines that go below them."""
        shown = min(len(self), _ROWS_SHOWN)
        columns = {
            name: (self._fetch(name, shown) if whole is None else whole[:shown]).tolist()
            for name, whole in self._columns.items()
        }
        more = f"... {len(self):,} rows in all" if shown < len(self) else ""
        return columns, "\n".join(filter(None, [more, self.note]))

    def __repr__(self) -> str:
        shown, ending = self._first_rows()
        columns = []
        for name, values in shown.items():
            cells = list(map(_html.cell, [name, *values]))
            pad = str.ljust if values and isinstance(values[0], str) else str.rjust
            columns.append([pad(text, max(map(len, cells))) for text in cells])
        lines = ["  ".join(cells).rstrip() for cells in zip(*columns)]
        return "\n".join([*lines, ending] if ending else lines)

    def _repr_html_(self) -> str:
        shown, ending = self._first_rows()
        rows = list(zip(*shown.values()))
        return _html.block(_html.table(list(shown), rows), _html.paragraph(ending))

    def __reduce__(self) -> tuple[Any, ...]:
        return dict.__new__, (type(self),), vars(self) | {"_handle": None, "_columns": dict(self)}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state)
        super().update(self)
        for name in self:
            _native.frozen(self[name])

    def _original(self) -> Handle:
        if self._handle is None:
            self._handle = _library_table(self, len(self))
        return self._handle

    def _fetch(self, name: str, count: int) -> Column:
        handle = self._original()
        kind = get("table_column_type", handle, name)
        if kind == _INTEGER:
            return _native.view(handle, get("table_integers", handle, name), np.int64, count)
        if kind == _REAL:
            return _native.view(handle, get("table_reals", handle, name), np.float64, count)
        cells = _native.texts(get("table_texts", handle, name), count)
        values = [int(text) for text in cells] if kind == _BIG_INTEGER else cells
        return _native.frozen(np.array(values, object))


def record_of(handle: Handle) -> Record:
    return Table(handle).rows()[0]


def set_values(kind: str, handle: Handle, values: dict[str, Any]) -> Handle:
    """Sets the named values of "options" or of a "model"; None leaves a default alone."""
    for name, value in values.items():
        if isinstance(value, bool | np.bool_):
            call(f"{kind}_set_text", handle, name, "yes" if value else "no")
        elif isinstance(value, str):
            call(f"{kind}_set_text", handle, name, value)
        elif isinstance(value, int | np.integer):
            number = _native.checked_integer(value, np.int64, name)
            call(f"{kind}_set_text", handle, name, str(number))  # a column, too, may be a number
        elif isinstance(value, float | np.floating):
            call(f"{kind}_set_real", handle, name, value)
        elif value is not None:
            raise TypeError(f"{name} must be a number, a bool or a string, not {value!r}")
    return handle


def make_options(job: str, values: dict[str, Any]) -> Handle:
    chosen = set_values("options", call(f"{job}_options_new"), values)
    chosen.definitions = getattr(values.get("statistics"), "definitions", ())
    return chosen


def check_options(job: str, /, **given: Any) -> None:
    """Holds keywords to the library's rules for the command `job`. None is not given."""
    typed = {name: str(value) for name, value in given.items() if value is not None}
    call("options_check", job, len(typed), list(typed), list(typed.values()))


def listed(names: str | Iterable[str] | None) -> str | None:
    """A list as the library takes it."""
    return names if names is None or isinstance(names, str) else ",".join(names) or ","


_JOBS = sorted(
    name.removesuffix("_options_new") for name in _native.SIGNATURES if "_options_new" in name
)


def options(job: str) -> Table:
    """The keyword options of a job, such as "read" or "fit", with their defaults, ranges and help.
    help() shows them too, for each function that takes them."""
    if job not in _JOBS:
        raise ArgumentError(f"there is no job {job!r}; there are {', '.join(_JOBS)}")
    return Table(call("options_describe", make_options(job, {})))
