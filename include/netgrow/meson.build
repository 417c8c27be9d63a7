public_headers = files(
  'netgrow.h',
  'base.h',
  'bytes.h',
  'context.h',
  'graph.h',
  'io.h',
  'options.h',
  'powerlaw.h',
  'table.h',
  'theory.h',
)
install_headers(public_headers, subdir: 'netgrow')
