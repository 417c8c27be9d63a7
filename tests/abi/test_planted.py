"""Each check of the ABI fails on a break that is planted in a copy of the source."""

import contextlib
import shutil

import pytest

import abi
from support.shell import copy_checkout, run

pytestmark = pytest.mark.slow

NEW_FUNCTION = "NETGROW_API int netgrow_planted(void);\nint netgrow_planted(void) { return 1; }\n"
VERSION = "const char *netgrow_version(void)\n"


@pytest.fixture(scope="module")
def copy(root, tmp_path_factory):
    source = copy_checkout(root, tmp_path_factory.mktemp("planted") / "source")
    run("meson setup build -Doptimization=0 -Dtests=enabled", cwd=source)
    return abi.Build(source, source / "build")


@contextlib.contextmanager
def planted(copy, *edits, rebuild=True):
    originals = {copy.source / name: (copy.source / name).read_text() for name, _, _ in edits}
    for name, old, new in edits:
        text = (copy.source / name).read_text()
        assert old in text
        (copy.source / name).write_text(text.replace(old, new))
    try:
        if rebuild:
            run("ninja -C build tests/faults/surface", cwd=copy.source)
        yield
    finally:
        for path, text in originals.items():
            path.write_text(text)


def faults(copy, check):
    return "\n".join(abi.CHECKS[check](copy))


def test_private_changes_and_a_new_node_pass(copy):
    with planted(
        copy,
        ("lib/infer/fit.h", "struct netgrow_fit {", "struct netgrow_fit {\n    double planted;"),
        ("lib/core/context.c", VERSION, NEW_FUNCTION + VERSION),
        ("lib/netgrow.map", "};", "};\nNETGROW_9.9 {\n    netgrow_planted;\n};"),
    ):
        assert "netgrow_planted" in copy.exports()
        assert [faults(copy, check) for check in abi.CHECKS if check != "lists"] == [""] * 5
        assert "netgrow_planted is exported in NETGROW_9.9, but declared" in faults(copy, "lists")
        assert "netgrow.map differs from the headers" in faults(copy, "lists")


def test_a_changed_signature(copy):
    names = "include/netgrow/fit.h", "lib/infer/fit.c"
    with planted(copy, *((name, "int32_t row", "int64_t row") for name in names)):
        assert "netgrow_fit_model" in faults(copy, "types")


def test_a_removed_function(copy):
    with planted(copy, ("lib/netgrow.map", "    netgrow_version;\n", "")):
        assert "netgrow_version" in faults(copy, "types")
        assert "netgrow_version is exported in None" in faults(copy, "lists")


def test_a_new_symbol_in_an_old_node(copy):
    with planted(
        copy,
        ("lib/core/context.c", VERSION, NEW_FUNCTION + VERSION),
        ("lib/netgrow.map", "global:\n", "global:\n    netgrow_planted;\n"),
    ):
        assert "netgrow_planted is new" in faults(copy, "nodes")


def test_a_build_without_debug_info(copy, tmp_path):
    with planted(copy):
        (tmp_path / "lib").mkdir()
        shutil.copy(copy.library, tmp_path / "lib")
    run("strip lib/libnetgrow.so", cwd=tmp_path)
    assert "no debug info" in faults(abi.Build(copy.source, tmp_path), "types")


def test_a_changed_default_column_and_network(copy):
    with planted(
        copy,
        ("lib/infer/compare_jobs.c", '"networks to grow", 200', '"networks to grow", 300'),
        ("lib/measure/statistics.c", '"downlinks_tgg"', '"tgg"'),
        ("lib/models/duplication.c", "g->random, 0.5)", "g->random, 0.4)"),
    ):
        found = faults(copy, "surface")
    assert "netgrow_compare_options_new replicates integer default=200" in found
    assert "column netgrow_summary downlinks_tgg" in found
    assert "network netgrow_grow(R(in.models[4])" in found


def test_a_call_that_aborts(copy):
    with planted(copy, ("lib/core/context.c", "return NETGROW_VERSION;", "abort();")):
        assert "imports abort" in faults(copy, "imports")


def test_a_renumbered_constant(copy):
    with planted(copy, ("include/netgrow/graph.h", "DUAL = 3", "DUAL = 4"), rebuild=False):
        assert "NETGROW_SIGN_DUAL = 3" in faults(copy, "constants")
