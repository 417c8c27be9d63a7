"""Fits of heavy-tailed laws."""

from __future__ import annotations

import functools
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from ._measures import Measures
from ._native import Handle, checked_array, has_masked
from .context import call, choose_seed, run
from .table import Column, Record, Table, check_options, make_options, record_of

_SMALL = 1000  # values that are fitted before Ctrl-C could matter


class PowerLaw(Record):
    """A fitted power law: a record with alpha, alpha_error, xmin, tail, ks, the likelihood ratios
    and a verdict, and after a bootstrap its p and seed."""

    _source: tuple[Column, Handle]

    @functools.cached_property
    def curve(self) -> Table:
        """The sample beside the law. Columns: value, count, probability, survival,
        fitted_probability, fitted_survival."""
        values, record = self._source
        return Table(run("powerlaw_curve", len(values), values, record))

    def __reduce__(self) -> tuple[Any, ...]:
        return PowerLaw, (dict(self),), {"curve": self.curve}


def _unmasked(values: Any) -> Any:
    return values.compressed() if has_masked(values) and values.ndim == 1 else values


def powerlaw(values: ArrayLike, *, seed: int | None = None, **options: Any) -> PowerLaw:
    """Fits a power law by maximum likelihood, as Clauset, Shalizi and Newman (2009) do.

    ``bootstrap=1000`` also tests it. For xmin, xmax and kind see ``netgrow.options("powerlaw")``.
    The masked values of a NumPy array are left out.
    """
    check_options("powerlaw", seed=seed, **options)
    sample = checked_array(_unmasked(values), np.float64, "values")
    seed = choose_seed(seed)
    perform = call if len(sample) < _SMALL and not options.get("bootstrap") else run
    record = perform("powerlaw_fit", len(sample), sample, make_options("powerlaw", options), seed)
    fit = PowerLaw(record_of(record))
    if "p" in fit:
        fit["seed"] = seed
    # The curve is made later, by when the caller may have changed an array of their own.
    fit._source = sample.copy() if sample.flags.writeable else sample, record
    return fit


def waring(source: Measures | ArrayLike, a: int = 0) -> Record:
    """Estimates the degree exponent gamma of an mm-fitness network, or of its degrees with repeated
    edges counted. `a` is the module size, or 0 to take it from the smallest degree."""
    if isinstance(source, Measures):
        return record_of(run("waring_fit_graph", source, a))
    degrees = checked_array(_unmasked(source), np.int64, "degrees")
    return record_of(run("waring_fit", len(degrees), degrees, a))
