"""help() lists what the library's tables hold."""

import inspect
import pydoc
import re

import pytest

import netgrow
from netgrow._help import functions_and_classes

PUBLIC = functions_and_classes(getattr(netgrow, name) for name in netgrow.__all__)


def listed(documented):
    return re.findall(r"^    (\w+)=\S*$", inspect.getdoc(documented), re.M)


def test_no_function_hides_its_keywords():
    for function in filter(inspect.isfunction, PUBLIC):
        open_ended = inspect.getfullargspec(function).varkw
        own = function.__qualname__.startswith("Table.")  # whose keywords are its columns
        assert own or open_ended not in ("options", "reading"), function
        assert own or not open_ended or "Parameters of" in function.__doc__, function


def test_every_option_of_every_job_is_in_some_signature():
    for job in netgrow.table._JOBS:
        takers = [each for each in PUBLIC if f"Options of {job!r}" in (each.__doc__ or "")]
        keywords = {name for each in takers for name in inspect.signature(each).parameters}
        assert set(netgrow.options(job)["name"]) <= keywords, job


def test_an_option_has_its_default_its_range_and_its_help():
    text = " ".join(pydoc.render_doc(netgrow.read).split())
    assert listed(netgrow.read) == netgrow.options("read")["name"].tolist()
    assert all(row["help"] in text for row in netgrow.options("read").rows())
    assert "(auto, point or comma)" in text
    defaults = {n: p.default for n, p in inspect.signature(netgrow.Graph.motifs).parameters.items()}
    assert [defaults[name] for name in ("swaps", "keep_mutual", "classes")] == [20, True, "all"]
    assert "nulls='auto'" in netgrow.Graph.null_test.__doc__


def test_models_and_statistics_are_listed():
    for model in netgrow.models()["name"]:
        assert set(netgrow.Model(model).parameters) <= set(listed(netgrow.grow))
    assert set(netgrow.statistics()["name"]) <= set(netgrow.Graph.stats.__doc__.split())


@pytest.mark.parametrize(
    ("function", "job"),
    [
        (netgrow.Kinetics.draw, "simulate"),
        (netgrow.Graph.shuffled, "motif"),
        (netgrow.Graph.null_test, "null_test"),
        (netgrow.Graph.null_spectrum, "null_test"),
    ],
)
def test_an_option_that_would_be_refused_is_not_listed(function, job, regulatory):
    left_out = [row for row in netgrow.options(job).rows() if row["name"] not in listed(function)]
    assert left_out and listed(function)
    for row in left_out:
        with pytest.raises(netgrow.ArgumentError, match="no effect"):
            function(regulatory, **{row["name"]: row["default"]})
