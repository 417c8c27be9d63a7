"""netgrow builds, installs and packages in the ways that its users and distributions need."""

import os
import re
import shutil

import pytest

import abi
from support.shell import copy_checkout, run

pytestmark = pytest.mark.slow

EXAMPLES = {
    "grow_and_measure": ("", "edges, clustering 0.87"),
    "grow_from_substrate": ("substrate.tsv grown.tsv", "1 downlinks grew to "),
    "own_model": ("", "triads explains it best"),
    "walk_vmn": ("", "downlink 0 has strength 3\n"),
}


@pytest.fixture(scope="module")
def prefix(root, tmp_path_factory):
    """An install from a build that can find no dependency but the library's own."""
    folder = tmp_path_factory.mktemp("install")
    (folder / "only").mkdir()
    for name in "gsl", "zlib", "expat":
        shutil.copy(run(f"pkg-config --path {name}", cwd=root).strip(), folder / "only")
    options = f"--prefix {folder}/prefix --libdir lib -Ddefault_library=both -Dwerror=true"
    setup = f"meson setup build {root} {options} -Ddebug=false"
    log = run(setup, cwd=folder, PKG_CONFIG_LIBDIR=folder / "only")
    assert "check found: NO" in log
    run("meson install -C build && rm -r build", cwd=folder, PKG_CONFIG_LIBDIR=folder / "only")
    return folder / "prefix"


@pytest.mark.parametrize("static", [False, True])
@pytest.mark.parametrize("example", EXAMPLES)
def test_an_example_builds_outside_the_tree(example, static, prefix, root, tmp_path):
    shutil.copy(root / f"examples/{example}.c", tmp_path)
    (tmp_path / "substrate.tsv").write_text("a\tb\na\tc\n")
    flags = "-static $(pkg-config --static" if static else "$(pkg-config"
    compile_it = f"cc -std=c99 -Wall -Wextra -Werror {example}.c {flags} --cflags --libs netgrow)"
    run(compile_it, cwd=tmp_path, PKG_CONFIG_PATH=prefix / "lib/pkgconfig")
    assert ("libnetgrow.so.0" in run("readelf -d a.out", cwd=tmp_path)) != static
    arguments, expected = EXAMPLES[example]
    assert expected in run(f"./a.out {arguments}", cwd=tmp_path, LD_LIBRARY_PATH=prefix / "lib")


def test_it_works_as_a_subproject(root, tmp_path):
    copy_checkout(root, tmp_path / "subprojects/netgrow")
    shutil.copy(root / "examples/walk_vmn.c", tmp_path)
    (tmp_path / "meson.build").write_text(
        "project('host', 'c')\n"
        "executable('host', 'walk_vmn.c', dependencies: dependency('netgrow'))\n"
    )
    run("meson setup build --buildtype plain --force-fallback-for netgrow", cwd=tmp_path)
    run("ninja -C build host", cwd=tmp_path)
    assert EXAMPLES["walk_vmn"][1] in run("build/host", cwd=tmp_path)


def test_clang_and_gsl_2_8_give_the_same_networks(root, tmp_path):
    gsl = root / ".tools/gsl"
    assert gsl.exists(), "run scripts/setup package"
    variables = {"CC": "clang", "PKG_CONFIG_PATH": gsl / "lib/pkgconfig"}
    setup = f"meson setup . {root} -Dwerror=true -Dtests=enabled -Ddebug=false"
    log = run(setup, cwd=tmp_path, **variables)
    assert "gsl found: YES 2.8" in log
    run("ninja && meson test --suite c --print-errorlogs", cwd=tmp_path, **variables)
    assert "libgsl.so.28" in run("readelf -d lib/libnetgrow.so", cwd=tmp_path)
    build = abi.Build(root, tmp_path)
    assert [*abi.check_surface(build), *abi.check_lists(build), *abi.check_imports(build)] == []


def test_the_debian_packages(root, tmp_path):
    source = copy_checkout(root, tmp_path / "netgrow")
    variables = {"PATH": "/usr/bin:/bin", "DEB_BUILD_OPTIONS": f"nocheck parallel={os.cpu_count()}"}
    version = run("dpkg-parsechangelog -S Version", cwd=source).split("-")[0]
    run(f"tar czf netgrow_{version}.orig.tar.gz --exclude=netgrow/debian netgrow", cwd=tmp_path)
    run("dpkg-buildpackage --no-sign", cwd=source, **variables)
    assert "Format: 3.0 (quilt)" in run("cat *.dsc", cwd=tmp_path)
    run("lintian --allow-root --fail-on error *.changes", cwd=tmp_path)
    packages = {path.name.split("_")[0] for path in tmp_path.glob("*.deb")}
    packages = {name for name in packages if not name.endswith("-dbgsym")}
    assert packages == {"libnetgrow0", "libnetgrow-dev", "netgrow", "python3-netgrow"}
    assert "netgrow_grow@NETGROW_0.1" in run("dpkg-deb -I libnetgrow0_*.deb symbols", cwd=tmp_path)

    run('for package in *.deb; do dpkg-deb -x "$package" root; done', cwd=tmp_path)
    usr = tmp_path / "root/usr"
    (library,) = usr.glob("lib/*/libnetgrow.so.0")
    for name in "libnetgrow.so", "libnetgrow.a", "pkgconfig/netgrow.pc":
        assert (library.parent / name).exists()
    assert (usr / "include/netgrow/netgrow.h").exists()
    assert (usr / "share/man/man1/netgrow.1.gz").exists()
    for test in re.findall(r"^Tests: (.*)", (source / "debian/tests/control").read_text(), re.M):
        (tmp_path / test).mkdir()
        run(
            f"debian/tests/{test}",
            cwd=source,
            AUTOPKGTEST_TMP=tmp_path / test,
            PATH=f"{usr}/bin:/usr/bin:/bin",
            LD_LIBRARY_PATH=library.parent,
            PYTHONPATH=usr / "lib/python3/dist-packages",
            PKG_CONFIG_PATH=library.parent / "pkgconfig",
            CPATH=usr / "include",
            LIBRARY_PATH=library.parent,
        )


def test_every_package_has_the_version_of_the_project(root, build):
    version = run(f"{build}/cli/netgrow --version", cwd=root).split()[1]
    assert f'version: "{version}"' in (root / "packaging/conda/recipe.yaml").read_text()
    assert (root / "debian/changelog").read_text().startswith(f"netgrow ({version}-")
    assert f"## {version}\n" in (root / "CHANGELOG.md").read_text()


def test_a_shared_build_needs_no_other_pkg_config_file(build):
    flags = run("pkg-config --cflags --libs netgrow", build, PKG_CONFIG_LIBDIR="meson-private")
    assert "-lnetgrow" in flags
