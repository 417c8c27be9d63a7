"""The folder that gets the tables and the figures."""

import csv
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from matplotlib.figure import Figure


def panels(rows: int, columns: int, width: float = 4, **keywords: Any) -> Any:
    """The axes of a new figure."""
    figure = Figure(figsize=(width * columns, 3.2 * rows), layout="constrained")
    return figure.subplots(rows, columns, **keywords)


class Output:
    def __init__(self, folder: Path) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        self._folder = folder

    def table(self, name: str, rows: Sequence[Mapping[str, Any]]) -> None:
        with self._announce(f"{name}.tsv").open("w", newline="") as file:
            writer = csv.DictWriter(file, list(rows[0]), delimiter="\t", lineterminator="\n")
            writer.writeheader()
            writer.writerows(rows)

    def figure(self, name: str, ax: Any) -> None:
        """Saves the figure that these axes are part of."""
        ax.figure.savefig(self._announce(f"{name}.png"), dpi=100)

    def _announce(self, name: str) -> Path:
        print(self._folder / name, flush=True)
        return self._folder / name
