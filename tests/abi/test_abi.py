"""The build keeps the promises of ABI.txt, and the headers are whole."""

import os
import re
import subprocess
from collections import Counter

import pytest

import abi
import headers
import reference


@pytest.mark.parametrize("name", abi.CHECKS)
def test_the_build_passes_the_check(name, root, build):
    assert list(abi.CHECKS[name](abi.Build(root, build))) == []


@pytest.mark.parametrize("compiler", [["cc", "-xc", "-std=c99"], ["c++", "-xc++", "-std=c++11"]])
def test_each_header_compiles_alone(compiler, root):
    strict = ["-Wall", "-Wextra", "-Wpedantic", "-Werror", "-fsyntax-only", f"-I{root}/include"]
    for header in headers.read_headers(root):
        source = f"#include <netgrow/{header.name}>\n" * 2
        subprocess.run([*compiler, *strict, "-"], input=source, text=True, check=True)


def test_the_umbrella_and_the_install_have_every_header(root):
    names = {header.name for header in headers.read_headers(root)}
    for listing in "netgrow.h", "meson.build":
        text = (root / "include/netgrow" / listing).read_text()
        assert set(re.findall(r"[/'](\w+\.h)", text)) | {"netgrow.h"} == names


def test_every_function_is_documented(root):
    for name, entry in headers.functions(root).items():
        assert entry.text and tuple(entry.fields) == headers.FIELDS, name


def test_every_function_that_can_fail_is_put_through_the_faults(root):
    included = re.findall(r'"(calls/\w+\.inc)"', (root / "tests/faults/calls.c").read_text())
    calls = "".join((root / "tests/faults" / name).read_text() for name in included)
    called = set(re.findall(r"^CALL\((\w+)", calls, re.M))
    declared = headers.functions(root).items()
    assert called == {name for name, e in declared if e.declaration.split()[1] == "netgrow_status"}


def test_a_folder_includes_only_those_above_it(root):
    listed = re.search(r"foreach folder : \[(.*?)\]", (root / "lib/meson.build").read_text(), re.S)
    order = re.findall(r"\w+", listed[1])
    for path in (root / "lib").glob("*/**/*.[ch]"):
        own = order.index(path.relative_to(root / "lib").parts[0])
        for folder in re.findall(r'^#include "(\w+)/', path.read_text(), re.M):
            assert order.index(folder) <= own, f"{path} includes {folder}"


def test_folders_stay_small_and_a_type_has_one_meaning(root):
    sizes = Counter(path.parent for path in (root / "lib").glob("**/*.c"))
    assert max(sizes.values()) <= 20
    text = "".join(path.read_text() for path in (root / "lib").glob("**/*.[ch]"))
    defined = Counter(re.findall(r"(?:struct|enum) (ng_\w+) {", text))
    assert [name for name, count in defined.items() if count > 1] == []


def test_the_generated_pages_are_fresh(build):
    for path, text in reference.pages(build / "cli/netgrow").items():
        assert path.read_text() == text, "run scripts/reference.py"


def test_a_decimal_comma_locale_changes_no_result(build, tmp_path):
    subprocess.run(["localedef", "-i", "de_DE", "-f", "UTF-8", tmp_path / "de"], check=True)

    def every_result(locale):
        environment = os.environ | {"LOCPATH": str(tmp_path), "LC_ALL": locale}
        command = [build / "tests/faults/surface", "--values"]
        return subprocess.run(command, env=environment, capture_output=True, check=True)

    plain, german = every_result("C"), every_result("de")
    assert (plain.stderr, german.stderr) == (b"0.5\n", b"0,5\n")
    assert plain.stdout == german.stdout
