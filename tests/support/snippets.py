"""The blocks of code on a page of the manual."""

import re
import sys


def blocks(page, *languages):
    found = re.findall(r"^```(\w*)\n(.*?)^```$", page.read_text(), re.S | re.M)
    return [(language, code) for language, code in found if language in languages]


def run_snippets(page, shell, folder, headers, libraries):
    """In order: `sh` and `python` as one session, and each `c` as a program."""
    session = []
    for language, code in blocks(page, "sh", "python", "c"):
        if language == "c":
            (folder / "snippet.c").write_text(code)
            shell(f"cc -Wall -Werror snippet.c -I{headers} -L{libraries} -lnetgrow && ./a.out")
        elif language == "sh":
            session.append(f"__import__('subprocess').run(['bash', '-ec', {code!r}], check=True)\n")
        else:
            session.append(code)
    (folder / "session.py").write_text("".join(session))
    shell(f"{sys.executable} -B -c \"exec(open('session.py').read())\"")
