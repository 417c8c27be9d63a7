"""Reads the public headers: their comments, declarations and constants."""

import re
from dataclasses import dataclass
from pathlib import Path

FIELDS = ("Result", "Errors", "Cost", "Since")


@dataclass(frozen=True)
class Entry:
    """A declaration with its comment. Only a function has fields."""

    name: str
    declaration: str
    text: str
    fields: dict[str, str]

    @property
    def is_function(self) -> bool:
        return self.declaration.startswith("NETGROW_API")


@dataclass(frozen=True)
class Header:
    name: str
    text: str
    entries: list[Entry]


def _prose(comment: str) -> str:
    return "\n".join(re.sub(r"^ ?\*? ?", "", line) for line in comment.splitlines()).strip()


def _entry(comment: str, declaration: str) -> Entry:
    text, *rest = re.split(rf"^({'|'.join(FIELDS)}): ", _prose(comment), flags=re.M)
    fields = {key: " ".join(value.split()) for key, value in zip(rest[::2], rest[1::2])}
    names = re.findall(r"(netgrow_\w+)\)?[(;]", declaration)
    return Entry(
        names[0] if "{" not in declaration else names[-1], declaration, text.strip(), fields
    )


def read_header(path: Path) -> Header:
    source = path.read_text()
    opening = re.match(r"/\*\*(.*?)\*/", source, re.S)
    pattern = (
        r"(?:^/\*\*((?:(?!\*/).)*)\*/\n)?^(typedef enum .*?\} \w+;|(?:NETGROW_API|typedef)\s.*?;)"
    )
    entries = [_entry(*found) for found in re.findall(pattern, source, re.S | re.M)]
    return Header(path.name, _prose(opening[1]) if opening else "", entries)


def read_headers(root: Path) -> list[Header]:
    return [read_header(path) for path in sorted((root / "include/netgrow").glob("*.h"))]


def functions(root: Path) -> dict[str, Entry]:
    return {e.name: e for header in read_headers(root) for e in header.entries if e.is_function}


def constants(root: Path) -> list[str]:
    """Each enumerator as NAME = VALUE, or as its bare name if the header leaves it implicit."""
    found: list[str] = []
    for header in read_headers(root):
        for entry in header.entries:
            code = re.sub(r"/\*.*?\*/", "", entry.declaration, flags=re.S)
            if body := re.search(r"\{(.*)\}", code, re.S):
                found += filter(None, (" ".join(item.split()) for item in body[1].split(",")))
    return found
