"""python -m netgrow runs the netgrow command, even if it is not on PATH."""

import os
import shutil
import signal
import sys
from importlib import metadata


def find_command() -> str | None:
    """The one that was installed with this package, or else the system's."""
    try:
        files = metadata.files("netgrow") or []
    except metadata.PackageNotFoundError:
        files = []
    installed = (str(file.locate()) for file in files if file.name == "netgrow")
    return next((path for path in installed if os.path.isfile(path)), None) or shutil.which(
        "netgrow"
    )


if __name__ == "__main__":
    command = find_command()
    if command is None:
        sys.exit("netgrow: the command is not installed; install this package with pip")
    for ignored_by_python in signal.SIGPIPE, signal.SIGXFSZ:
        signal.signal(ignored_by_python, signal.SIG_DFL)
    os.execv(command, ["netgrow", *sys.argv[1:]])
