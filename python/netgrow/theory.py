"""What mm-fitness networks tend to as they grow. Degrees here count repeated edges."""

from .context import call, run
from .table import Table


def exponent(a: int, m: int, xi: float) -> float:
    """The degree exponent gamma."""
    return float(call("theory_exponent", a, m, xi))


def degrees(a: int, m: int, xi: float, max_degree: int) -> Table:
    """The exact degree law, a Waring law. Columns: degree, probability, survival."""
    return Table(run("theory_degrees", a, m, xi, max_degree))


def clustering(a: int, degree: float) -> float:
    """The clustering of a node of this degree, which is exact when m is 1."""
    return float(call("theory_clustering", a, degree))
