"""Matrices as NumPy, SciPy and pandas see them."""

import gc
import pickle

import numpy as np
import pytest

import netgrow
from netgrow.matrix import Matrix

VALUES = [[1.0, 0, 3], [4, 5, 0]]


def test_a_dense_matrix_is_viewed_without_a_copy():
    matrix = Matrix(VALUES, ["a", "b"], ["x", "y", "z"])
    assert (matrix.shape, matrix.sparse) == ((2, 3), False)
    assert matrix.to_pandas().loc["b", "y"] == 5
    assert matrix.to_scipy().nnz == 4
    assert list(pickle.loads(pickle.dumps(matrix)).columns) == ["x", "y", "z"]
    view = np.asarray(matrix)
    assert np.shares_memory(view, matrix.to_numpy()) and not view.flags.writeable
    del matrix
    gc.collect()
    assert view.tolist() == VALUES


def test_the_names_must_fit_the_values():
    assert Matrix(np.empty((0, 1)), [], ["x"]).to_numpy().shape == (0, 1)
    with pytest.raises(netgrow.ArgumentError, match="shape"):
        Matrix(VALUES, ["a", "b", "c"], ["x", "y"])
