lib_sources += files(
  'batch.c',
  'cells.c',
  'draw.c',
  'feedback.c',
  'kernels.c',
  'kernels_wide.c',
  'kernels_widest.c',
  'kinetics.c',
  'read.c',
  'signs.c',
  'tables.c',
)
