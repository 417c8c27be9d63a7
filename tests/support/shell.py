"""Running programs, and copying the checkout, for the tests that treat netgrow as a user would."""

import os
import shutil
import subprocess

OURS = {"NETGROW_LIBRARY", "PYTHONPATH", "LD_LIBRARY_PATH"}


def run(command, cwd, **variables):
    """Runs a shell command that must succeed, without the variables that point into the build."""
    environment = {name: os.environ[name] for name in os.environ.keys() - OURS}
    environment |= {name: str(value) for name, value in variables.items()}
    done = subprocess.run(
        ["bash", "-e", "-o", "pipefail", "-c", command],
        cwd=cwd,
        env=environment,
        stdin=subprocess.DEVNULL,
        text=True,
        capture_output=True,
    )
    assert done.returncode == 0, f"{command}\n{done.stdout[-6000:]}{done.stderr[-6000:]}"
    return done.stdout


def copy_checkout(root, destination):
    def not_source(folder, names):
        return [
            n
            for n in names
            if n.startswith((".", "build-", "__pycache__"))
            or os.path.isdir(f"{folder}/{n}/meson-private")
        ]

    return shutil.copytree(root, destination, ignore=not_source)
