"""The declarations against the headers, and the layer that passes values through them."""

import ctypes
import gc
import graphlib
import re
import subprocess

import numpy as np
import pytest

import netgrow
from netgrow import _measures, _native, errors, table


@pytest.fixture(scope="module")
def headers(root):
    text = "".join(path.read_text() for path in (root / "include/netgrow").glob("*.h"))
    return re.sub(r"/\*.*?\*/", "", text, flags=re.S)


def test_every_function_of_the_headers_has_a_signature(headers):
    assert len(_native.SIGNATURES) == len(re.findall(r"^NETGROW_API\s", headers, re.M))


def test_the_compiler_agrees_with_every_ctypes_type(root):
    checks = ["#include <netgrow/netgrow.h>"]
    for name, (result, parameters) in _native.SIGNATURES.items():
        function = _native.function(name)
        texts = [result, *parameters.split(",")]
        for text, ctype in zip(texts, [function.restype, *function.argtypes]):
            written = re.sub(r"\w+$", "", text.strip())
            if ctype is None:
                assert written.strip() == "void"
                continue
            kind = {"d": 8, "z": 5, "P": 5}.get(getattr(ctype, "_type_", "P"), 1)
            checks.append(
                f"_Static_assert(sizeof({written}) == {ctypes.sizeof(ctype)} && "
                f'__builtin_classify_type(({written})0) == {kind}, "{name}");'
            )
    checks.append(
        "void (*progress)(void *, const char *, int64_t, int64_t) = (netgrow_progress_fn)0;"
    )
    command = ["cc", "-Werror", "-fsyntax-only", f"-I{root}/include", "-xc", "-"]
    subprocess.run(command, input="\n".join(checks), text=True, check=True)


def test_the_constants_are_those_of_the_headers(headers):
    def enumeration(prefix):
        return {name: int(value) for name, value in re.findall(rf"{prefix}_(\w+) = (\d+)", headers)}

    def numbered(words):
        return {word.upper(): value for value, word in enumerate(words)}

    assert enumeration("SIGN") == {sign.name: sign.value for sign in netgrow.Sign}
    assert enumeration("DIRECTION") == numbered(_measures.DIRECTIONS)
    assert enumeration("DOWNLINK") == numbered(_measures.DOWNLINK_TYPES)
    assert set(enumeration("ERROR").values()) == set(errors.BY_STATUS)
    for name, value in enumeration("COLUMN").items():
        assert getattr(table, f"_{name}", 0) == value


def test_no_modules_import_each_other(root):
    sources = (root / "python/netgrow").glob("*.py")
    imports = r"from \.(\w+) import|from \. import (\w+)"
    needs = {path.stem: map("".join, re.findall(imports, path.read_text())) for path in sources}
    order = list(graphlib.TopologicalSorter(needs).static_order())
    assert order.index("vmn") < order.index("graph") < order.index("convert")


def test_the_package_reaches_every_function(root):
    sources = (root / "python/netgrow").rglob("*.py")
    named = set(re.findall(r'"(\w+)"', "".join(path.read_text() for path in sources)))
    named |= {f"{job}_options_new" for job in table._JOBS}
    composed = re.compile(
        r".*_free|(options|model)_set_(integer|real|text)|table_get_.*|status_name|random_(real|below)"
        r"|compare_(networks|motifs)|node_statistics"
    )
    assert {name for name in _native.SIGNATURES if not composed.fullmatch(name)} - named == set()


@pytest.mark.parametrize(
    "attempt",
    [
        lambda: netgrow.grow("mm-fitness", 2**32 + 10),
        lambda: netgrow.grow("mm-fitness", 10, seed=-1),
        lambda: netgrow.grow("mm-fitness", 10, seed=2**64),
        lambda: netgrow.grow("mm-fitness", 10, a=2**64 + 5),
        lambda: netgrow.Graph([(0, 2**32)], nodes=2),
        lambda: netgrow.Graph([(0, 2**70)], nodes=2),
        lambda: netgrow.Graph([(0, 1)], multiplicities=[2**32 + 1]),
        lambda: netgrow.Graph([(0, 1)]).subgraph([2**32]),
        lambda: netgrow.Context(threads=2**32),
    ],
)
def test_integers_do_not_wrap(attempt):
    with pytest.raises(netgrow.ArgumentError, match="must be from"):
        attempt()


@pytest.mark.parametrize(
    ("attempt", "words"),
    [
        (lambda: netgrow.grow("mm-fitness", 10.5), "nodes must be an integer"),
        (lambda: netgrow.grow("mm-fitness", 10, xi=[1]), "xi must be a number"),
        (lambda: netgrow.grow("downlink", 10, substrate="file"), "must be a netgrow graph"),
        (lambda: netgrow.compare(netgrow.Model("kernel"), "kernel"), "must be a netgrow graph"),
        (lambda: netgrow.powerlaw(["1", "2"]), "must be numbers"),
        (lambda: netgrow.Graph([("a", 1)]), "must be a string"),
    ],
)
def test_wrong_types_are_refused(attempt, words):
    with pytest.raises(TypeError, match=words):
        attempt()


@pytest.mark.parametrize(
    ("attempt", "error", "words"),
    [
        (lambda: netgrow.grow("mm-fitness", 10, a=3, m=3), netgrow.ArgumentError, "m"),
        (lambda: netgrow.grow("nothing", 10), ValueError, "mm-fitness"),
        (lambda: netgrow.grow("kernel\0", 10), ValueError, "NUL"),
        (lambda: netgrow.powerlaw([1, 2], xmim=1), ValueError, "it has kind, xmin"),
        (lambda: netgrow.powerlaw([[1, 2]]), ValueError, "one dimension"),
        (lambda: netgrow.powerlaw([1, 1]), netgrow.DataError, "two distinct"),
        (lambda: netgrow.read("/no/such/file"), OSError, "/no/such/file"),
        (lambda: netgrow.read(b""), netgrow.FormatError, "."),
        (lambda: netgrow.options("nothing"), ValueError, "powerlaw"),
    ],
)
def test_errors_carry_the_message(attempt, error, words):
    with pytest.raises(error, match=words) as raised:
        attempt()
    assert isinstance(raised.value, netgrow.Error)


def test_arrays_are_read_only_and_keep_their_owner_alive():
    with netgrow.Context() as context:
        graph = netgrow.grow("mm-fitness", 1e4, seed=1)
        arrays = [graph.degrees()[5:], graph.births, graph.fitness, *graph.adjacency()]
    copies = [array.copy() for array in arrays]
    del graph
    gc.collect()
    assert context.memory_used > sum(copy.nbytes for copy in copies)
    assert all(np.array_equal(array, copy) for array, copy in zip(arrays, copies))
    while arrays:
        with pytest.raises(ValueError, match="WRITEABLE"):
            arrays.pop().flags.writeable = True
    gc.collect()
    assert context.memory_used == 0
