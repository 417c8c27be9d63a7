#!/usr/bin/python3
"""Writes docs/api.md from the headers, and cli/netgrow.1 from the command's help."""

import argparse
import re
import subprocess
from pathlib import Path

import headers

ROOT = Path(__file__).resolve().parents[1]
FIRST = ["base.h", "context.h", "options.h", "table.h", "bytes.h", "graph.h", "io.h", "model.h"]


def markdown(text: str) -> str:
    """Keeps a comment's angle brackets and stars from being read as markup."""
    pieces = re.split(r"(`[^`]*`)", text)
    return "".join(p if p.startswith("`") else re.sub(r"([<*])", r"\\\1", p) for p in pieces)


def entry_text(entry: headers.Entry) -> str:
    declaration = entry.declaration.removeprefix("NETGROW_API").strip()
    if entry.is_function:
        declaration = " ".join(declaration.split())
        if len(declaration) > 100:
            declaration = declaration.replace("(", "(\n    ", 1).replace(", ", ",\n    ")
    fields = "".join(f"- **{key}:** {markdown(value)}\n" for key, value in entry.fields.items())
    text = f"### {entry.name}\n\n```h\n{declaration}\n```\n\n{markdown(entry.text)}\n"
    return f"{text}\n{fields}" if fields else text


def api_reference() -> str:
    found = [header for header in headers.read_headers(ROOT) if header.entries]
    found.sort(key=lambda header: FIRST.index(header.name) if header.name in FIRST else len(FIRST))
    links = ", ".join(f"[{h.name}](#{h.name.replace('.', '')})" for h in found)
    parts = [
        "# C API reference\n",
        "`scripts/reference.py` makes this from the headers. Include `<netgrow/netgrow.h>`.\n",
        links + "\n",
    ]
    for header in found:
        parts.append(f"## {header.name}\n\n{markdown(header.text)}\n")
        parts += map(entry_text, header.entries)
    return "\n".join(parts)


def roff(text: str) -> str:
    return re.sub(r"^([.'])", r"\\&\1", text.replace("\\", r"\e").replace("-", r"\-"), flags=re.M)


def help_sections(command: Path, *words: str) -> tuple[str, str, dict[str, str]]:
    """The usage, the summary, and the other paragraphs by their titles."""
    text = subprocess.run([command, *words, "--help"], check=True, text=True, capture_output=True)
    usage, summary, *rest = text.stdout.strip().split("\n\n")
    titled = (paragraph.partition(":\n") for paragraph in rest)
    return usage.removeprefix("Usage: "), summary, {title: body for title, _, body in titled}


def option_list(body: str) -> str:
    options = re.findall(r"^  (--\S+(?: [A-Z][A-Z,.]*)?)\s+(.*?)(?=^  --|\Z)", body, re.S | re.M)
    return "".join(f".TP\n.B {roff(name)}\n{roff(' '.join(t.split()))}\n" for name, t in options)


def manual_page(command: Path) -> str:
    usage, summary, overview = help_sections(command)
    page = (
        '.\\" scripts/reference.py writes this page from the help of the command.\n'
        '.TH NETGROW 1 "" netgrow "User Commands"\n.nh\n.ad l\n'
        f".SH NAME\nnetgrow \\- {summary[0].lower()}{summary[1:-1]}\n"
        f".SH SYNOPSIS\n.B {roff(usage)}\n.SH DESCRIPTION\n{roff(list(overview)[-1])}\n"
        ".SH COMMANDS\n"
    )
    shared: dict[str, str] = {}
    for name in re.findall(r"^  (\w+)", overview["Commands"], re.M):
        usage, summary, sections = help_sections(command, name)
        own, examples = sections.pop("Options", ""), sections.pop("Examples")
        shared |= sections
        page += f'.SS "{roff(usage.strip())}"\n{roff(summary)}\n'
        page += f"It takes the option groups {', '.join(sections)}.\n{option_list(own)}"
        page += "".join(f".IP \\(bu 2\n{roff(line.strip())}\n" for line in examples.splitlines())
    page += ".SH OPTIONS\n"
    return page + "".join(f".SS {title}\n{option_list(body)}" for title, body in shared.items())


def pages(command: Path) -> dict[Path, str]:
    return {ROOT / "docs/api.md": api_reference(), ROOT / "cli/netgrow.1": manual_page(command)}


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("command", type=Path, nargs="?", default=ROOT / "build/cli/netgrow")
    for path, page_text in pages(parser.parse_args().command).items():
        path.write_text(page_text)
