public_headers = files(
  'base.h',
  'bundle.h',
  'bytes.h',
  'context.h',
  'ensemble.h',
  'export.h',
  'fit.h',
  'graph.h',
  'history.h',
  'io.h',
  'matrix.h',
  'mimic.h',
  'model.h',
  'motifs.h',
  'netgrow.h',
  'options.h',
  'powerlaw.h',
  'score.h',
  'simulate.h',
  'stats.h',
  'summary.h',
  'table.h',
  'theory.h',
  'vmn.h',
)
if not get_option('wheel')
  install_headers(public_headers, subdir: 'netgrow')
endif
