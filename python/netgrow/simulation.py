"""Expression data from a network."""

from __future__ import annotations

import csv
import io
import os
from collections.abc import Iterable
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ._native import Handle, get
from ._results import Packed, Result, Value
from .bundle import Bundle
from .context import choose_seed, run
from .errors import ArgumentError
from .files import is_folder, read
from .graph import Graph
from .matrix import Matrix, _frame_as_matrix
from .table import FilePath, Table, check_options, make_options


def _as_text(table: Any) -> str:
    if isinstance(table, str):
        return table
    if hasattr(table, "index") and any(table.index.names):
        table = table.reset_index()
    text = io.StringIO()
    writer = csv.writer(text, delimiter="\t", lineterminator="\n", quoting=csv.QUOTE_ALL)
    writer.writerow(table.keys())
    writer.writerows(zip(*(np.asarray(table[name], object) for name in table), strict=True))
    return text.getvalue()


class Kinetics(Packed, Value):
    """The parameters of every gene and edge. They come from draw() or read(), or from two tables
    with the columns of genes.tsv and edges.tsv: data frames, or dicts of columns.

    Attributes:
        network: the true network, whose nodes are the rows of the expression data.
    """

    _packing = "kinetics_pack", "kinetics_unpack"

    def __init__(self, genes: Any, edges: Any) -> None:
        self._handle = run("kinetics_parse", _as_text(genes), _as_text(edges))

    @classmethod
    def draw(cls, graph: Graph, *, seed: int | None = None, **options: Any) -> Kinetics:
        """Draws them as simulate() does, with those of ``netgrow.options("simulate")`` that act."""
        check_options("kinetics", **options)
        chosen = make_options("simulate", options)
        return cls._of(run("kinetics_draw", graph, chosen, choose_seed(seed)))

    @classmethod
    def read(cls, folder: FilePath) -> Kinetics:
        """From genes.tsv and edges.tsv of a folder, such as that of a simulation."""
        return cls._of(run("kinetics_read", os.fsencode(folder)))

    @property
    def network(self) -> Graph:
        return Graph._of(Handle("netgrow_graph", get("kinetics_graph", self), owner=self._handle))

    def tables(self) -> tuple[Table, Table]:
        """Those of the genes and of the edges."""
        genes, edges = run("kinetics_tables", self)
        return Table(genes), Table(edges)

    def _contents(self) -> tuple[Any, ...]:
        return self.tables()

    def __repr__(self) -> str:
        return f"<netgrow.Kinetics of {self.network!r}>"


class Simulation(Result):
    """Expression data, and the truth about it.

    Attributes:
        expression: a Matrix of genes by samples; None if it went to a folder.
        samples: what each sample is.
        genes: the parameters of each gene, and its level in the wild type.
        edges: the weight of each edge.
        diagnostics: how hard the data is, beside the real figures if there are any; or None.
        distributions: the quantiles that ``plot.likeness`` draws; or None.
        fit: with ``like``, the text of expression.fit, which may be given as ``like`` again.
        kinetics: for further experiments on the same network.
        summary: what was drawn and weakened, and what did not settle; "notes" has it in words.
        seed: with which the same data comes again.
        files: every part under the name of its file.
    """

    def __init__(self, files: Bundle, kinetics: Kinetics, seed: int) -> None:
        matrices = (files[name] for name, kind in files._kinds.items() if kind == "matrix")
        self.expression: Matrix | None = next(matrices, None)
        self.samples: Table = files["samples.tsv"]
        self.genes: Table = files["genes.tsv"]
        self.edges: Table = files["edges.tsv"]
        self.diagnostics: Table | None = files.get("diagnostics.tsv")
        self.distributions: Table | None = files.get("distributions.tsv")
        self.fit: str | None = files.get("expression.fit")
        self.kinetics = kinetics
        self.summary = files.summary
        self.seed = seed
        self.files = files

    @property
    def network(self) -> Graph:
        """The true network, under the names of the data."""
        return self.kinetics.network

    def _matrix(self) -> Matrix:
        if self.expression is None:
            raise ArgumentError("the data went to the folder; simulate without one to keep it")
        return self.expression

    def to_numpy(self) -> NDArray[np.float64]:
        """Genes by samples."""
        return self._matrix().to_numpy()

    def __array__(self, dtype: Any = None, copy: bool | None = None) -> NDArray[Any]:
        return self._matrix().__array__(dtype, copy)

    def to_pandas(self) -> Any:
        """A data frame of genes by samples."""
        return self._matrix().to_pandas()

    def to_anndata(self) -> Any:
        """Samples by genes, with the truth in obs, var and uns["edges"]."""
        import anndata
        import scipy.sparse

        matrix = self._matrix()
        values = scipy.sparse.csr_matrix(matrix.to_scipy().T) if matrix.sparse else None
        return anndata.AnnData(
            np.array(matrix.to_numpy().T) if values is None else values,
            obs=self.samples.to_pandas().set_index("sample"),
            var=self.genes.to_pandas().set_index("gene"),
            uns={"edges": self.edges.to_pandas().rename(index=str)},
        )

    def write(self, folder: FilePath) -> None:
        """Writes the folder that the command would, as Bundle.write() does."""
        self._matrix()
        self.files.write(folder)

    def __reduce__(self) -> tuple[Any, ...]:
        return Simulation, (self.files, self.kinetics, self.seed)

    def _shown(self) -> list[Any]:
        return [*([] if self.expression is None else [self.expression]), self.summary["notes"]]


def _as_like(like: Any, options: dict[str, Any]) -> tuple[str | Matrix | None, dict[str, Any]]:
    """As the library takes it, with what an AnnData tells of its genes among the options."""
    if isinstance(like, Simulation):
        return like.fit or like._matrix(), options
    if isinstance(like, str | bytes | os.PathLike):
        if not os.fspath(like):
            raise ArgumentError("like is empty; it names real data or a fit")
        return os.path.expanduser(os.fsdecode(like)), options
    if like is None or isinstance(like, Matrix):
        return like, options
    if hasattr(like, "to_df"):
        return _frame_as_matrix(like.to_df()), {"like_genes": "columns"} | options
    if hasattr(like, "axes"):
        return _frame_as_matrix(like), options
    values = np.asarray(like.toarray() if hasattr(like, "toarray") else like, float)
    if values.ndim != 2:
        raise ArgumentError(f"an array of expression has 2 dimensions, not {values.ndim}")
    return Matrix(values, [""] * values.shape[0], [""] * values.shape[1]), options


def simulate(
    source: Graph | Kinetics | FilePath,
    /,
    experiment: str = "samples",
    *,
    genes: str | Iterable[str | Iterable[str]] | None = None,
    like: Any = None,
    noise: str | None = "default",
    seed: int | None = None,
    folder: FilePath | None = None,
    **options: Any,
) -> Simulation:
    """Simulates "samples", "knockouts", "knockdowns", "overexpression", a "time-series" or "cells".

    Args:
        source: a network or its file; or kinetics, or the folder that has them.
        genes: those to perturb: "regulators", "all", or a list such as ["A", "B", ("A", "B")].
        like: real data to make samples or cells as hard as: a file, a 10x folder, a data frame, an
            array or AnnData. Or a fit: its file, its text, or the Simulation that has it.
        noise: that of measurement; "none" or None gives the exact levels.
        folder: where to write the result. The data then goes there in bounded memory.

    For samples, difficulty, kinetics, cell_types, relabel and the rest, see
    ``netgrow.options("simulate")``.
    """
    if not (genes is None or isinstance(genes, str)):
        sets = ([item] if isinstance(item, str) else item for item in genes)
        genes = "\n".join("\t".join(together) for together in sets) + "\n"
    options |= {"experiment": experiment, "genes": genes, "noise": noise or "none"}
    like, options = _as_like(like, options)
    chosen = make_options("simulate", options | {"like": like if isinstance(like, str) else None})
    if not isinstance(source, Graph | Kinetics):
        source = Kinetics.read(source) if is_folder(source) else read(source)
    given = "kinetics" if isinstance(source, Kinetics) else None
    check_options(
        "simulate", **options, like=None if like is None else "given", seed=seed, input=given
    )
    seed = choose_seed(seed)
    if isinstance(source, Graph):
        source = Kinetics._of(run("kinetics_draw", source, chosen, seed))
    path = None if folder is None else os.fsencode(folder)
    job, real = ("simulate_like", [like]) if isinstance(like, Matrix) else ("simulate", [])
    return Simulation(Bundle(run(job, source, *real, chosen, seed, path)), source, seed)
