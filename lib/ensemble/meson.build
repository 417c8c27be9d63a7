lib_sources += files(
  'ensemble.c',
  'ensemble_parts.c',
  'ensemble_tables.c',
  'motif_test.c',
  'nulls.c',
  'observation.c',
  'properties.c',
  'results.c',
  'simulation.c',
  'spectrum_test.c',
  'statistic_test.c',
  'sweep.c',
)
