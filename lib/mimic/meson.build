lib_sources += files(
  'calibration.c',
  'expectations.c',
  'files.c',
  'handle.c',
  'imitation.c',
  'look_alike.c',
  'mimic.c',
  'realism.c',
  'verdict.c',
)
