"""Grow, measure and fit biological networks.

import netgrow
g = netgrow.grow("mm-fitness", nodes=50_000, a=5, m=2, xi=7, seed=1)
g.stats()["assortativity"]
real = netgrow.read("network.tsv").largest_component()
netgrow.plot.spectra(real, g)
"""

from . import _help, _native, plot, theory
from ._measures import slope, statistics
from ._statistics import Statistic
from .arrival import Ages, ages
from .bundle import Bundle
from .context import Context, configure
from .convert import from_igraph, from_networkx, from_pandas, from_scipy
from .ensembles import Ensemble, ensemble, sweep
from .errors import (
    ArgumentError,
    CallbackError,
    CancelledError,
    DataError,
    Error,
    FileError,
    FormatError,
    HistoryWarning,
    LimitError,
    OutOfMemoryError,
    ReadWarning,
    ThreadError,
    WriteWarning,
)
from .files import formats, read, read_sample
from .fitting import Comparison, Fit, NetworkComparison, compare, compare_networks, damage, fit
from .graph import Graph, Sign
from .histories import History, read_history
from .laws import PowerLaw, powerlaw, waring
from .look_alikes import Mimic, mimic
from .matrix import Matrix
from .metabolism import from_cobra
from .model import Model, grow, history, models, read_model
from .report import report
from .rewiring import Rewiring, rewire
from .scoring import Scores, score
from .several import SideBySide, motifs, stack, stats
from .simulation import Kinetics, Simulation, simulate
from .simulators import export, export_tools
from .table import Record, Table, options
from .vmn import VMN

__version__: str = _native.get("version")

__all__ = [
    "VMN",
    "Ages",
    "ArgumentError",
    "Bundle",
    "CallbackError",
    "CancelledError",
    "Comparison",
    "Context",
    "DataError",
    "Ensemble",
    "Error",
    "FileError",
    "Fit",
    "FormatError",
    "Graph",
    "History",
    "HistoryWarning",
    "Kinetics",
    "LimitError",
    "Matrix",
    "Mimic",
    "Model",
    "NetworkComparison",
    "OutOfMemoryError",
    "PowerLaw",
    "ReadWarning",
    "Record",
    "Rewiring",
    "Scores",
    "SideBySide",
    "Sign",
    "Simulation",
    "Statistic",
    "Table",
    "ThreadError",
    "WriteWarning",
    "ages",
    "compare",
    "compare_networks",
    "configure",
    "damage",
    "ensemble",
    "export",
    "export_tools",
    "fit",
    "formats",
    "from_cobra",
    "from_igraph",
    "from_networkx",
    "from_pandas",
    "from_scipy",
    "grow",
    "history",
    "mimic",
    "models",
    "motifs",
    "options",
    "plot",
    "powerlaw",
    "read",
    "read_history",
    "read_model",
    "read_sample",
    "report",
    "rewire",
    "score",
    "simulate",
    "slope",
    "stack",
    "statistics",
    "stats",
    "sweep",
    "theory",
    "waring",
]

_help.complete(*(globals()[name] for name in __all__))
