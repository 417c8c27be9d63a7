#!/usr/bin/python3
"""Writes every list of the public functions from the headers, where each is declared once."""

import textwrap
from pathlib import Path

import headers

ROOT = Path(__file__).resolve().parents[1]
SYMBOLS_HEADING = "\nSymbols\n-------\n"

Releases = dict[str, list[str]]
"""The functions that each release added, oldest release first."""


def by_release(functions: dict[str, headers.Entry]) -> Releases:
    added: Releases = {}
    for name, entry in sorted(functions.items()):
        added.setdefault(entry.fields["Since"], []).append(name)
    return dict(sorted(added.items(), key=lambda item: [int(n) for n in item[0].split(".")]))


def version_script(releases: Releases) -> str:
    nodes, earlier = [], ""
    for release, names in releases.items():
        listed = "".join(f"    {name};\n" for name in names)
        ending = f"}} {earlier};" if earlier else "local:\n    *;\n};"
        nodes.append(f"NETGROW_{release} {{\nglobal:\n{listed}{ending}\n")
        earlier = f"NETGROW_{release}"
    return "\n".join(["/* scripts/symbols.py writes this from the headers. */\n", *nodes])


def abi_text(root: Path, releases: Releases) -> str:
    promises = (root / "ABI.txt").read_text().partition(SYMBOLS_HEADING)[0]
    nodes = ("\n  ".join([f"\nNETGROW_{release}", *names]) for release, names in releases.items())
    return promises + SYMBOLS_HEADING + "\n".join(nodes) + "\n"


def debian_symbols(releases: Releases) -> str:
    heading = "libnetgrow.so.0 libnetgrow0 #MINVER#\n* Build-Depends-Package: libnetgrow-dev\n"
    return heading + "".join(f" (symver)NETGROW_{release} {release}.0\n" for release in releases)


def prototypes(functions: dict[str, headers.Entry]) -> str:
    declarations = (" ".join(entry.declaration.split()[1:]) for entry in functions.values())
    lines = "\n".join(textwrap.fill(text, 100, subsequent_indent="    ") for text in declarations)
    return (
        '"""The functions of the C library. scripts/symbols.py writes this from the headers."""\n\n'
        f'PROTOTYPES = """\n{lines}\n"""\n'
    )


def lists(root: Path) -> dict[Path, str]:
    functions = headers.functions(root)
    releases = by_release(functions)
    return {
        root / "lib/netgrow.map": version_script(releases),
        root / "ABI.txt": abi_text(root, releases),
        root / "debian/libnetgrow0.symbols": debian_symbols(releases),
        root / "python/netgrow/_prototypes.py": prototypes(functions),
    }


if __name__ == "__main__":
    for path, text in lists(ROOT).items():
        if path.read_text() != text:
            path.write_text(text)
