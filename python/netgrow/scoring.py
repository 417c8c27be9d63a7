"""Scoring predicted networks against the true one."""

from __future__ import annotations

import os
import warnings
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from ._frames import has_header, is_frame
from ._native import Handle
from ._results import Result
from .context import call, run
from .convert import _name
from .errors import ArgumentError, ReadWarning
from .files import _conditions, is_folder, read
from .graph import Graph, _sign_value
from .matrix import Matrix, _frame_as_matrix
from .simulation import Simulation
from .table import Column, Record, Table, check_options, make_options
from .table import options as options_of

_JUDGED_ROWS = 1000  # of a data frame, from which the reader tells its columns
_ROLES = {role: f"{role}_column" for role in ("source", "target", "weight", "sign")}
_FOR_ANY_PREDICTION = ("direction", "transpose", "top", "min_weight")


@dataclass(frozen=True, repr=False, eq=False)
class Scores(Result):
    """The scores of predictions, and of the baselines after them.

    Attributes:
        rows: aupr, aupr_ratio, auroc, early_precision_ratio, sign_accuracy and more, a row each.
        curves: the points of the precision-recall and ROC curves.
        motifs: the false pairs by kind: reversed, indirect, siblings and other.
        notes: how each prediction was understood, and what is in doubt.
        files: those that the truth and a folder's expression data came from.
    """

    rows: Table
    curves: Table
    motifs: Table
    notes: Table
    files: tuple[str, ...]

    def __getitem__(self, prediction: str) -> Record:
        """The row of one prediction or baseline."""
        return self.rows.row(prediction=prediction)

    def _shown(self) -> list[Any]:
        return [self.rows, *_lines(self.notes.rows())]


def _lines(notes: Sequence[Mapping[str, Any]]) -> list[str]:
    return [f"{note['prediction'] or 'the truth'}: {note['note']}" for note in notes]


def _is_sparse(value: Any) -> bool:
    return hasattr(value, "tocoo")


def _is_matrix(frame: Any) -> bool:
    """A list of pairs may hold only numbers too, where the genes have numbers for names."""
    all_numbers = all(dtype.kind in "biuf" for dtype in frame.dtypes)
    is_narrow = frame.shape[1] <= 4 and frame.shape[0] != frame.shape[1]
    return all_numbers and not (is_narrow and frame.index.dtype.kind in "iu")


def _columns_of(frame: Any, reading: dict[str, Any]) -> dict[str, Any]:
    """The label of the source, target, weight and sign, or None, as the reader takes a file."""
    named = has_header(frame)
    heads = [str(label) if named else str(label + 1) for label in frame.columns]
    asked = {key: reading[key] for key in _ROLES.values() if reading.get(key) is not None}
    with warnings.catch_warnings():
        warnings.simplefilter("ignore", ReadWarning)
        head = frame.iloc[:_JUDGED_ROWS].reset_index(drop=True)
        report = read(head, format="edgelist", direction="directed", zeros="edges", **asked).report
    labels = dict(zip(heads, frame.columns))
    found = {role: labels.get(report[key]) if report else None for role, key in _ROLES.items()}
    ends = (found["source"], found["target"])
    numbers = [c for c in frame.columns if c not in ends and frame[c].dtype.kind in "biuf"]
    if found["weight"] is None and numbers and asked.get("weight_column") != "none":
        if len(numbers) > 1:
            raise ArgumentError(f"the scores may be any of {numbers}; choose with weight_column")
        found["weight"] = numbers[0]
    return found


def _signs_of(column: Any) -> Column:
    if column.dtype.kind in "iuf":
        column = np.sign(column)
    codes, spellings = column.factorize()
    signs: Column = np.array([*map(_sign_value, spellings), 0], np.int8)[codes]
    return signs


def _frame_as_pairs(frame: Any, reading: dict[str, Any]) -> list[Any]:
    """The arguments of netgrow_scorer_add_pairs, from the number of genes to the heading."""
    if frame.empty:
        return [0, [], 0, [], [], None, None, None]
    found = _columns_of(frame, reading)
    number: dict[str, int] = {}
    ends = []
    for label in found["source"], found["target"]:
        codes, cells = frame[label].factorize()
        if codes.min() < 0:
            raise ArgumentError(f"column {label!r} has missing values")
        numbers = [number.setdefault(_name(cell), len(number)) for cell in cells]
        ends.append(np.array(numbers, np.int32)[codes])
    weight, sign = found["weight"], found["sign"]
    scores = None if weight is None else frame[weight].to_numpy(float, na_value=np.nan)
    signs = None if sign is None or sign == weight else _signs_of(frame[sign])
    return [len(number), list(number), len(frame), *ends, scores, signs, str(weight)]


def _records_as_pairs(records: Sequence[Sequence[Any]]) -> list[Any]:
    if any(len(record) != len(records[0]) or len(record) not in (2, 3) for record in records):
        raise ArgumentError("each pair must be (regulator, target) or (regulator, target, score)")
    number: dict[str, int] = {}
    ends = [[number.setdefault(_name(r[i]), len(number)) for r in records] for i in (0, 1)]
    scores = np.array([r[2] for r in records], float) if records and len(records[0]) > 2 else None
    return [len(number), list(number), len(records), *ends, scores, None, None]


@dataclass
class _Scorer:
    handle: Handle
    reading: dict[str, Any]
    genes: Sequence[str] | None  # of the sides of an array
    knows_order: bool  # the truth has one that the caller can know

    def labels(self, shape: Sequence[int]) -> list[list[str]]:
        """For each side of an array: all genes, or the regulators among them."""
        if self.genes is None and not self.knows_order:
            raise ArgumentError("an array has no names; give them in its order with genes=[...]")
        own = Table(call("scorer_genes", self.handle))
        genes = list(own["gene"]) if self.genes is None else list(map(_name, self.genes))
        regulates = set(own["gene"][own["targets"] > 0])
        regulators = [gene for gene in genes if gene in regulates]
        sides = {len(regulators): regulators, len(genes): genes}
        if len(genes) not in shape or any(length not in sides for length in shape):
            raise ArgumentError(
                f"the array has the shape {tuple(shape)}, and there are {len(genes)} genes, of "
                f"which {len(regulators)} are regulators; a data frame can name its sides"
            )
        return [sides[length] for length in shape]

    def sparse_as_pairs(self, array: Any) -> list[Any]:
        rows, columns = self.labels(array.shape)
        entries = array.tocoo(copy=True)
        entries.sum_duplicates()
        number = {gene: i for i, gene in enumerate(rows if len(rows) > len(columns) else columns)}
        ends = [
            np.array([number[gene] for gene in side], np.int32)[places]
            for side, places in ((rows, entries.row), (columns, entries.col))
        ]
        ends = ends[::-1] if len(rows) > len(columns) else ends
        return [len(number), list(number), entries.nnz, *ends, entries.data, None, None]

    def add(self, name: str, prediction: Any) -> None:
        if isinstance(prediction, str | os.PathLike | int):
            chosen = make_options("read", self.reading)
            if isinstance(prediction, int):
                run("scorer_add_fd", self.handle, name, prediction, chosen)
            else:
                run("scorer_add_file", self.handle, name, os.fsencode(prediction), chosen)
            return
        job, inputs = "scorer_add_matrix", [prediction]
        if isinstance(prediction, Graph):
            job = "scorer_add_graph"
        elif is_frame(prediction) and _is_matrix(prediction):
            inputs = [_frame_as_matrix(prediction)]
        elif is_frame(prediction):
            job, inputs = "scorer_add_pairs", _frame_as_pairs(prediction, self.reading)
        elif _is_sparse(prediction):
            job, inputs = "scorer_add_pairs", self.sparse_as_pairs(prediction)
        elif isinstance(prediction, np.ndarray) and prediction.dtype.kind in "biuf":
            if prediction.ndim != 2:
                raise ArgumentError(f"an array of scores has 2 dimensions, not {prediction.ndim}")
            values = np.where(getattr(prediction, "mask", False), np.nan, prediction)
            inputs = [Matrix(values, *self.labels(values.shape))]
        elif isinstance(prediction, list | np.ndarray):
            job, inputs = "scorer_add_pairs", _records_as_pairs(list(prediction))
        elif not isinstance(prediction, Matrix):
            raise TypeError(
                "a prediction is a path, a Graph, a data frame, an array or a list of pairs, not "
                f"{type(prediction).__name__}"
            )
        used = {*_FOR_ANY_PREDICTION, *(_ROLES.values() if is_frame(prediction) else ())}
        unused = " ".join(self.reading.keys() - used)
        check_options("score", **self.reading, unused=unused)
        chosen = make_options("read", {key: self.reading.get(key) for key in _FOR_ANY_PREDICTION})
        run(job, self.handle, name, *inputs, chosen)

    def as_expression(self, data: Any) -> Matrix | None:
        if data is None or isinstance(data, Matrix):
            return data
        if is_frame(data) or hasattr(data, "to_df"):  # as AnnData has
            return _frame_as_matrix(data if is_frame(data) else data.to_df())
        values = np.asarray(data.toarray() if _is_sparse(data) else data, float)
        samples = [str(sample) for sample in range(values.shape[-1])]
        return Matrix(values, self.labels(values.shape[:1])[0], samples)


def _named(predictions: Sequence[Any]) -> Iterator[tuple[str, Any]]:
    for place, prediction in enumerate(predictions, 1):
        if isinstance(prediction, Mapping):
            yield from prediction.items()
        elif isinstance(prediction, str | os.PathLike):
            yield os.fsdecode(prediction), prediction
        else:
            yield "prediction" + f" {place}" * (len(predictions) > 1), prediction


def _is_collection(prediction: Any) -> bool:
    """Whether a list holds predictions, and not the pairs of one."""
    return isinstance(prediction, list | tuple) and any(
        not isinstance(item, list | tuple) for item in prediction
    )


def score(
    truth: Any,
    /,
    *predictions: Any,
    genes: Sequence[str] | None = None,
    expression: Any = None,
    **options: Any,
) -> Scores:
    """Scores predictions against the true network, beside chance, out-degree and correlation.

    Args:
        truth: a Simulation, a Graph, a data frame of edges, a file, or the folder of a simulation
            or an export.
        predictions: each a path or a file descriptor; a Graph; a data frame, as a list of pairs or
            as a labelled matrix; a dense or sparse array with a row for each regulator or gene, and
            a column for each gene; or a list of (regulator, target, score). A dict gives several
            their names.
        genes: the names of an array's genes. By default they are those of the truth, in the order
            of a Graph's nodes or of the expression data.
        expression: for the baseline "correlation", in place of a folder's data: an array of genes
            by samples, or a data frame or AnnData either way round.
        options: pairs, rank_by and the others of ``netgrow.options("score")``, and for the
            predictions those of ``netgrow.options("read")``.
    """
    check_options("score", **options)
    own = list(options_of("score")["name"])
    if unknown := sorted(options.keys() - {*own, *options_of("read")["name"]}):
        known = ", ".join(own)
        raise ArgumentError(f"score has no option {unknown[0]!r}, only {known} and those of read")
    chosen = make_options("score", {key: v for key, v in options.items() if key in own})
    reading = {key: v for key, v in options.items() if key not in own}
    reading |= {"where": _conditions(reading["where"])} if "where" in reading else {}
    make_options("read", reading)
    if isinstance(truth, Simulation):
        truth, expression = truth.network, truth.expression if expression is None else expression
    knows_order = not is_frame(truth)
    if is_frame(truth):
        truth = read(truth, direction="directed")
    if isinstance(truth, str | os.PathLike):
        handle, knows_order = run("scorer_read", os.fsencode(truth), chosen), is_folder(truth)
    else:
        handle = run("scorer_new", truth, chosen)
    scorer = _Scorer(handle, reading, genes, knows_order)
    flat = [each for p in predictions for each in (p if _is_collection(p) else [p])]
    for name, prediction in _named(flat):
        scorer.add(name, prediction)
    rows, curves, motifs, notes = map(
        Table, run("scorer_results", handle, scorer.as_expression(expression))
    )
    scores = Scores(rows, curves, motifs, notes, tuple(Table(call("scorer_files", handle))["path"]))
    if doubts := [note for note in scores.notes.rows() if note["warning"]]:
        warnings.warn("\n".join(_lines(doubts)), ReadWarning, stacklevel=2)
    return scores
