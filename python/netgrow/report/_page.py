"""From values and figures to HTML."""

from __future__ import annotations

import base64
import contextlib
import io
import math
import numbers
import warnings
from collections.abc import Callable, Iterator
from importlib import resources
from typing import Any

import numpy as np

from .. import _native
from ..plot import _canvas, _diagrams, _layouts
from ..plot._axes import Axes, printable

# The browser sets the text. None of the other fonts is wider than the first, which was measured.
_STYLE = {
    "svg.hashsalt": "netgrow",
    "svg.fonttype": "none",
    "font.sans-serif": ["DejaVu Sans", "Verdana", "Arial", "Helvetica"],
    "savefig.dpi": 220,
    "axes.formatter.use_mathtext": False,
}


def _number(value: Any) -> str:
    if not isinstance(value, numbers.Real):
        return printable(value)
    real = float(value)
    if math.isnan(real):
        return "\N{EN DASH}"
    if isinstance(value, int):
        return f"{value:,}"
    text = f"{real:,.0f}" if abs(real) >= 100 or real.is_integer() else f"{real:.3g}"
    return text.replace("-", "\N{MINUS SIGN}")


def _sentence(text: str) -> str:
    return text[:1].upper() + text[1:]


def _source(name: str) -> str:
    return resources.files("netgrow").joinpath("report").joinpath(name).read_text(encoding="utf-8")


def templates() -> Any:
    try:
        import jinja2
        import matplotlib  # noqa: F401  (so that its absence shows before the work)
    except ImportError:
        raise ImportError("a report needs Jinja2 and matplotlib: install netgrow[report]") from None
    environment = jinja2.Environment(
        loader=jinja2.FunctionLoader(_source),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters |= {"number": _number, "counted": _canvas.counted, "sentence": _sentence}
    environment.globals |= {"diagrams": _diagrams, "version": _native.get("version")}
    return environment


@contextlib.contextmanager
def page_style() -> Iterator[None]:
    """Whatever the user has set, the page looks the same."""
    from matplotlib import style

    with style.context(["default", _STYLE]), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Data has no positive values")
        warnings.filterwarnings("ignore", "Glyph .* missing|Matplotlib currently does not support")
        yield


def _address(figure: Any) -> str:
    """Within an <img>, no text of a figure can act as markup."""
    svg = io.BytesIO()
    figure.savefig(svg, format="svg", metadata={"Date": None})
    return "data:image/svg+xml;base64," + base64.b64encode(svg.getvalue()).decode()


def _figure(width: float, height: float, **options: Any) -> Any:
    from matplotlib.figure import Figure

    return Figure((width, height), **options)


def chart(draw: Callable[[Axes], Any], width: float, height: float) -> str:
    """The address of an image, with margins that fit its labels."""
    figure = _figure(width, height, layout="constrained")
    draw(figure.add_subplot())
    return _address(figure)


def charts(draw: Callable[[list[Axes]], Any], count: int, width: float, height: float) -> list[str]:
    """Each panel of a plot as an image of its own, so that a phone can stack them."""
    figures = [_figure(width, height, layout="constrained") for _ in range(count)]
    draw([figure.add_subplot() for figure in figures])
    return list(map(_address, figures))


def _put_legend_below(ax: Axes) -> None:
    box, height = ax.get_position(), ax.figure.get_figheight()
    added = 0.19 * len(ax.get_legend_handles_labels()[1]) + 0.1
    kept = height / (height + added)
    ax.figure.set_figheight(height + added)
    ax.set_position((box.x0, 1 - kept * (1 - box.y0), box.width, kept * box.height))
    ax.legend(frameon=False, fontsize=9, loc="upper left", bbox_to_anchor=(-0.05, -0.19))


def log_chart(draw: Callable[[Axes], Any], x: str, y: str, legend_below: bool = False) -> str:
    """With plain numbers and words on the axes, in the place of powers and symbols. Empty if
    there is at most one point to show."""
    from matplotlib import ticker

    figure = _figure(3.9, 3.1)
    ax = figure.add_axes((0.2, 0.16, 0.77, 0.82))
    draw(ax)
    if sum(np.isfinite(line.get_xydata()).all(axis=1).sum() for line in ax.lines) < 2:
        return ""
    ax.set(xlabel=x, ylabel=y)
    if legend_below:
        _put_legend_below(ax)
    for axis in ax.xaxis, ax.yaxis:
        low, high = axis.get_view_interval()
        steps = (1,) if high > 200 * low else (1, 2, 5) if high > 6 * low else None
        spaced = ticker.LogLocator(subs=steps, numticks=9) if steps else ticker.MaxNLocator(4)
        axis.set_major_locator(spaced)
        axis.set_major_formatter(ticker.StrMethodFormatter("{x:,g}"))
        axis.set_minor_locator(ticker.NullLocator())
    return _address(figure)


def can_draw_networks() -> bool:
    """Without igraph, the rest of a page is still worth having."""
    try:
        _layouts.igraph()
    except ImportError as error:
        warnings.warn(f"the report leaves them out: {error}", stacklevel=4)
        return False
    return True


def pictures(draw: Callable[[list[Axes]], Any], count: int = 1) -> list[str]:
    """Of networks. Each is cut to the height that it has used."""
    figures = [_figure(_canvas.WIDTH, _canvas.HEIGHT) for _ in range(count)]
    draw([figure.add_axes((0, 0, 1, 1)) for figure in figures])
    for figure in figures:
        figure.set_figheight(figure.axes[0].get_ylim()[0] / 72)
    return list(map(_address, figures))


def picture(plot: Callable[..., Any], *arguments: Any, **keywords: Any) -> str:
    return pictures(lambda axes: plot(*arguments, ax=axes[0], **keywords))[0]
