"""Draws the manual's pictures: draw.py ECOLI_FILE PAPERS_FOLDER, the folder of reproduce.py."""

import sys
from pathlib import Path

from matplotlib import pyplot
from PIL import Image

import netgrow

HERE = Path(__file__).parent
NO_MARGINS = {"left": 0, "right": 1, "bottom": 0, "top": 1, "wspace": 0.06}


def keep(source: Path, name: str) -> None:
    """A palette makes the file small."""
    picture = Image.open(source).convert("RGB").quantize(256, Image.Quantize.MEDIANCUT)
    picture.save(HERE / f"{name}.png", optimize=True)


network, papers = sys.argv[1], Path(sys.argv[2])
real = netgrow.read(network).largest_component()
fit = netgrow.fit(real, "regulon", seed=1)
grown = netgrow.ensemble(fit.model, real.node_count, seed=1)
alike = netgrow.mimic(real, seed=1).networks[0]
plots = {
    "look_alike": netgrow.plot.spectra(real, alike, labels=["E. coli", "look-alike"])[0],
    "spectra": netgrow.plot.spectra(real, grown, labels=["E. coli", "fitted model"])[0],
    "comparison": netgrow.plot.comparison(fit),
    "motifs": netgrow.plot.motifs(real.motifs(nulls=1000, seed=1)),
}
pages = pyplot.figure(figsize=(15.6, 5.8)).subplots(1, 3, gridspec_kw=NO_MARGINS)
netgrow.plot.modules(real, ax=pages[0])
netgrow.plot.hierarchy(real, ax=pages[1])
plots["pictures"] = netgrow.plot.neighborhood(real, "fur", ax=pages[2])
for name, ax in plots.items():
    ax.figure.savefig(HERE / f"{name}.png")
    keep(HERE / f"{name}.png", name)
keep(papers / "paper1_fig2.png", "module_merging")
keep(papers / "paper2_tables.png", "downlink_attachment")
