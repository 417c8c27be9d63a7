public_headers = files(
  'netgrow.h',
  'base.h',
  'bytes.h',
  'context.h',
  'graph.h',
  'io.h',
  'motifs.h',
  'options.h',
  'powerlaw.h',
  'stats.h',
  'table.h',
  'theory.h',
  'vmn.h',
)
install_headers(public_headers, subdir: 'netgrow')
