"""How long whole commands take, from the start of the process to the last file written."""

from functools import partial

from harness import Bench, MissingDataError, duration, print_head, print_row
from rows import cpu_time

GROWN = "10⁶ nodes of `regulon`"
NETWORKS = ("E. coli", "CollecTRI", "HuRI", GROWN)
REAL, DIRECTED = NETWORKS[:3], NETWORKS[:2]

# The command as it is shown, the words that it needs besides, and the networks that it is run on.
LINES = (
    ("stats", "", NETWORKS),
    ("stats --statistics all", "--seed 1", NETWORKS),
    ("stats --table nodes", "--seed 1 -o out.tsv", NETWORKS),
    ("stats --statistics readouts", "--seed 1", REAL),
    ("stats --nulls 200", "--seed 1", REAL),
    ("motifs", "", NETWORKS),
    ("motifs --nulls 200", "--seed 1", REAL),
    ("convert", "-o out.graphml", NETWORKS),
    ("extract --nodes 100", "--seed 1 -o out.tsv", NETWORKS),
    ("shuffle", "--seed 1 -o out.tsv", NETWORKS),
    ("export --for sergio", "--seed 1 -o FOLDER", (*DIRECTED, GROWN)),
    ("simulate", "--seed 1 -o FOLDER", DIRECTED),
    ("simulate --experiment knockouts", "--seed 1 -o FOLDER", DIRECTED),
    ("simulate --experiment cells", "--seed 1 -o FOLDER", DIRECTED),
    ("rewire --set ffls=0.8x", "--seed 1 -o FOLDER", DIRECTED),
    ("mimic", "--seed 1 -o FOLDER", REAL),
    ("fit", "--seed 1", NETWORKS[:1]),
)
NAMES = list(dict.fromkeys(shown.split()[0] for shown, _, _ in LINES))

# A command that takes longer is run once.
PATIENCE = 1


def time_of(bench: Bench, shown: str, more: str, network: str) -> str:
    try:
        path = bench.scratch / "grown.tsv" if network == GROWN else bench.real_file(network)
    except MissingDataError:
        return "no data"
    if not path.exists():
        bench.command("grow", "regulon", "--nodes=1000000", "--seed=1", "-o", path)
    words = [f"{shown} {network}" if word == "FOLDER" else word for word in more.split()]
    words += ["--undirected"] if network == "HuRI" else []
    name, *flags = shown.split()
    run = partial(bench.command, name, path, *flags, *words)
    runs = [run()]
    while len(runs) < bench.turns and cpu_time(runs) < PATIENCE:
        runs.append(run())
    return duration(cpu_time(runs))


def print_table(bench: Bench, names: list[str]) -> None:
    print_head("Command", *NETWORKS)
    for shown, more, networks in LINES:
        if shown.split()[0] in (names or NAMES):
            times = (time_of(bench, shown, more, n) if n in networks else "" for n in NETWORKS)
            print_row([f"`{shown}`", *times])
