"""Figures with matplotlib, which is imported only when one is drawn.

Each function draws on the axes that it is given, or else on a new figure, and returns them.
The pictures of networks take their layouts from igraph.
"""

from ._comparisons import comparison, sweep
from ._distributions import clustering, degrees, knn, powerlaw, spectra, spectrum
from ._genes import hierarchy, neighborhood
from ._modules import look_alike, modules
from ._motifs import motifs, profiles
from ._scores import curves, errors, likeness

__all__ = [
    "clustering",
    "comparison",
    "curves",
    "degrees",
    "errors",
    "hierarchy",
    "knn",
    "likeness",
    "look_alike",
    "modules",
    "motifs",
    "neighborhood",
    "powerlaw",
    "profiles",
    "spectra",
    "spectrum",
    "sweep",
]
