#!/usr/bin/python3
"""Holds a build to the promises of ABI.txt (check), or records them at a release (freeze)."""

import argparse
import re
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from xml.etree import ElementTree

import headers
import symbols

Nodes = dict[str, str]
"""The version node of each symbol."""


def output(*command: str | Path, cwd: Path | None = None) -> str:
    return subprocess.run(command, cwd=cwd, check=True, text=True, stdout=subprocess.PIPE).stdout


def opaque(dump: str) -> str:
    """Empties every struct, and drops the types that only their members used.

    abidw knows a header by its base name, so it takes lib/graph/graph.h for the public graph.h.
    """
    corpus = ElementTree.fromstring(dump)
    for struct in corpus.findall("abi-instr/class-decl"):
        kept = {key: struct.attrib[key] for key in ("name", "is-struct", "visibility", "id")}
        struct.clear()
        struct.attrib = kept | {"is-declaration-only": "yes"}
    while True:
        used = {element.get("type-id") for element in corpus.iter()} | {None}
        unused = [(u, t) for u in corpus.iter("abi-instr") for t in u if t.get("id") not in used]
        if not unused:
            break
        for unit, element in unused:
            unit.remove(element)
    ElementTree.indent(corpus)
    return ElementTree.tostring(corpus, encoding="unicode").replace('"', "'").replace(" />", "/>")


@dataclass(frozen=True)
class Build:
    source: Path
    folder: Path

    @property
    def library(self) -> Path:
        return self.folder / "lib/libnetgrow.so"

    def baselines(self, name: str) -> list[Path]:
        """That file of every release."""
        found = sorted(self.source.glob(f"tests/abi/baseline/*/{name}"))
        if not found:
            raise FileNotFoundError(f"no release has recorded {name}")
        return found

    def dump(self) -> str:
        exact = "--headers-dir", "include", "--drop-private-types", "--exported-interfaces-only"
        stable = "--no-corpus-path", "--no-comp-dir-path", "--no-show-locs", "--no-architecture"
        terse = "--no-elf-needed", "--drop-undefined-syms", "--type-id-style", "hash"
        return opaque(output("abidw", *exact, *stable, *terse, self.library, cwd=self.source))

    def symbols(self, which: str) -> list[tuple[str, str, str]]:
        """The kind, name and version of each dynamic symbol."""
        lines = output("nm", "--dynamic", f"--{which}-only", self.library).splitlines()
        words = (line.split()[-2:] for line in lines)
        return [(kind, name.split("@")[0], name.split("@")[-1]) for kind, name in words]

    def exports(self) -> Nodes:
        return {name: node for kind, name, node in self.symbols("defined") if kind != "A"}

    def release(self) -> str:
        """The minor release that the newest function belongs to."""
        releases = (node.removeprefix("NETGROW_") for node in self.exports().values())
        return max(releases, key=lambda release: list(map(int, release.split("."))))

    def surface(self) -> list[str]:
        own_library = f"LD_LIBRARY_PATH={self.library.parent}"
        printed = output("env", own_library, self.folder / "tests/faults/surface")
        return sorted(set(printed.splitlines()))


def check_lists(build: Build) -> Iterator[str]:
    exports = build.exports()
    declared = headers.functions(build.source).items()
    nodes = {name: f"NETGROW_{entry.fields['Since']}" for name, entry in declared}
    for name in sorted(exports.keys() | nodes.keys()):
        if exports.get(name) != nodes.get(name):
            yield f"{name} is exported in {exports.get(name)}, but declared in {nodes.get(name)}"
    for path, text in symbols.lists(build.source).items():
        if path.read_text() != text:
            yield f"{path.name} differs from the headers; run scripts/symbols.py"


def check_nodes(build: Build) -> Iterator[str]:
    dumps = map(ElementTree.parse, build.baselines("libnetgrow.abi"))
    released = (symbol for dump in dumps for symbol in dump.iter("elf-symbol"))
    nodes = {symbol.attrib["name"]: symbol.attrib["version"] for symbol in released}
    for name, node in build.exports().items():
        if node in nodes.values() and name not in nodes:
            yield f"{name} is new, so it needs a new version node and not {node}"


def check_types(build: Build) -> Iterator[str]:
    dump = build.dump()
    described = {f.get("name") for f in ElementTree.fromstring(dump).iter("function-decl")}
    if blind := build.exports().keys() - described:
        yield f"{len(blind)} functions have no debug info, so their types cannot be compared"
    with tempfile.NamedTemporaryFile("w") as current:
        current.write(dump)
        current.flush()
        for old in map(str, build.baselines("libnetgrow.abi")):
            command = "abidiff", "--no-added-syms", "--no-default-suppression", old, current.name
            compared = subprocess.run(command, text=True, capture_output=True)
            if compared.returncode != 0:
                yield f"abidiff finds a change from {old}:\n{compared.stdout}{compared.stderr}"


def still_binds(line: str, since: str, release: str) -> bool:
    """Past their minor release, only the seeds of the models of 0.1 keep their networks."""
    if not line.startswith("network "):
        return True
    return since == release or (since == "0.1" and line.startswith("network netgrow_grow"))


def lost(build: Build, name: str, current: list[str]) -> Iterator[str]:
    release = build.release()
    for path in build.baselines(name):
        for line in path.read_text().splitlines():
            if line not in current and still_binds(line, path.parent.name, release):
                yield f"no longer true, as it was in {path.parent.name}: {line}"


def check_constants(build: Build) -> Iterator[str]:
    constants = headers.constants(build.source)
    yield from (f"{name} needs an explicit value" for name in constants if "=" not in name)
    yield from lost(build, "constants.txt", constants)


def check_surface(build: Build) -> Iterator[str]:
    yield from lost(build, "surface.txt", build.surface())


def check_imports(build: Build) -> Iterator[str]:
    listing = (build.source / "tests/abi/imports.txt").read_text()
    allowed = re.sub(r"#.*", "", listing).split()
    for kind, name, _ in build.symbols("undefined"):
        plain = re.sub(r"^__(?:isoc\d+_)?(\w+?)(?:_chk|_2)?$", r"\1", name).removesuffix("64")
        if kind == "U" and plain not in allowed:
            yield f"the library imports {name}, which tests/abi/imports.txt does not allow"


CHECKS: dict[str, Callable[[Build], Iterator[str]]] = {
    "lists": check_lists,
    "nodes": check_nodes,
    "types": check_types,
    "constants": check_constants,
    "surface": check_surface,
    "imports": check_imports,
}


def freeze(build: Build) -> None:
    """Beside the baselines of earlier releases, which stay."""
    folder = build.source / "tests/abi/baseline" / build.release()
    folder.mkdir()
    (folder / "libnetgrow.abi").write_text(build.dump())
    (folder / "constants.txt").write_text("\n".join(headers.constants(build.source)) + "\n")
    (folder / "surface.txt").write_text("\n".join(build.surface()) + "\n")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("action", choices=["check", "freeze"])
    parser.add_argument("build", type=Path, help="a build folder with the tests built")
    parser.add_argument("--only", action="append", choices=list(CHECKS))
    arguments = parser.parse_args()
    build = Build(Path(__file__).resolve().parents[1], arguments.build.resolve())
    if arguments.action == "freeze":
        freeze(build)
        return 0
    faults = [f"{name}: {f}" for name in arguments.only or CHECKS for f in CHECKS[name](build)]
    print("\n".join(faults) or "The ABI holds.")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
