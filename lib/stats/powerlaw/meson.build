lib_sources += files(
  'bootstrap.c',
  'curve.c',
  'fit.c',
  'histogram.c',
  'law.c',
  'maximize.c',
  'rivals.c',
  'tail.c',
  'waring.c',
)
