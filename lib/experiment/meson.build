lib_sources += files(
  'bulk.c',
  'files.c',
  'perturbations.c',
  'protocol.c',
  'samples.c',
  'simulate.c',
  'single_cells.c',
  'summary.c',
)
