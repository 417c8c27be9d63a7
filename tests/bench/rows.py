"""A row of the table that sets netgrow beside a peer."""

from dataclasses import dataclass
from statistics import median

from harness import Result, duration, memory, rounded

TITLES = ("Work", "Peer", "netgrow", "Peer's time", "Speed", "Its range", "Runs")
TITLES += ("Peak memory, netgrow / peer",)

# Resident memory moves by about this much for reasons that are not the work's.
MEMORY_NOISE = 2e6


def cpu_time(runs: list[Result]) -> float:
    """On one thread, CPU time is the wall time of a quiet machine."""
    return float(median(run["cpu_seconds"] for run in runs))


def peak(runs: list[Result]) -> str:
    size = median(run["peak_bytes"] for run in runs)
    return f"< {memory(MEMORY_NOISE)}" if size < MEMORY_NOISE else memory(size)


@dataclass(frozen=True)
class Row:
    work: str
    peer: str
    ours: list[Result]
    theirs: list[Result]
    agree: bool
    scale: float = 1  # how many times the peer's work netgrow has done

    def cells(self) -> list[str]:
        speed = self.scale * cpu_time(self.theirs) / cpu_time(self.ours)
        turns = [self.scale * cpu_time([b]) / cpu_time([a]) for a, b in zip(self.ours, self.theirs)]
        return [
            self.work,
            self.peer,
            duration(cpu_time(self.ours)),
            duration(self.scale * cpu_time(self.theirs)),
            f"**{rounded(speed, 2)}x**" if self.agree else "THE ANSWERS DIFFER",
            f"{rounded(min(turns), 2)} to {rounded(max(turns), 2)}" if len(turns) > 1 else "",
            str(len(turns)),
            f"{peak(self.ours)} / {peak(self.theirs)}",
        ]
