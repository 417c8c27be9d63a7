"""licences.py DIST_INFO PACKAGE...: adds the licences of the libraries that a wheel carries.

They are conda packages of the environment that runs this.
"""

import json
import shutil
import sys
from pathlib import Path

SOURCES = {
    "gsl": "https://www.gnu.org/software/gsl/",
    "zlib": "https://zlib.net/",
    "expat": "https://libexpat.github.io/",
}


def add_licences(folder: Path, names: list[str]) -> None:
    lines = ["This wheel carries these libraries, as conda-forge built them.\n"]
    for name in names:
        (record,) = Path(sys.prefix).glob(f"conda-meta/{name}-[0-9]*.json")
        package = json.loads(record.read_text())
        shutil.copytree(Path(package["extracted_package_dir"], "info/licenses"), folder / name)
        lines.append(
            f"{name} {package['version']} (build {package['build']}): {package['license']}, "
            f"whose text is in {name}/. Its source is at {SOURCES[name]}"
        )
    (folder / "BUNDLED.txt").write_text("\n".join(lines) + "\n")


if __name__ == "__main__":
    add_licences(Path(sys.argv[1], "licenses"), sys.argv[2:])
