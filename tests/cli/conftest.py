import json
import subprocess

import pytest


class Command:
    """The netgrow command, run in a scratch folder."""

    def __init__(self, path, folder):
        self.path, self.folder = path, folder

    def run(self, line, **options):
        options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "timeout": 1800} | options
        return subprocess.run([self.path, *line.split()], cwd=self.folder, text=True, **options)

    def __call__(self, line, **options):
        done = self.run(line, **options)
        assert done.returncode == 0, done.stderr
        return done.stdout

    def json(self, line):
        def refuse(constant):
            raise AssertionError(f"{constant} is not JSON")

        return json.loads(self(f"{line} --json"), parse_constant=refuse)

    def files(self):
        return sorted(path.name for path in self.folder.iterdir())


@pytest.fixture
def netgrow(build, tmp_path):
    return Command(build / "cli/netgrow", tmp_path)


@pytest.fixture
def network(netgrow):
    netgrow("grow regulon tf_share=0.2 activation=0.5 --nodes 120 --seed 1 -o a.tsv")
    return "a.tsv"
