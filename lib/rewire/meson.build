lib_sources += files(
  'arcs.c',
  'changes.c',
  'forecast.c',
  'job.c',
  'plan.c',
  'rewire.c',
  'steering.c',
  'swaps.c',
  'turns.c',
)
