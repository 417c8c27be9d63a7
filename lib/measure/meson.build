lib_sources += files(
  'distribution.c',
  'node_table.c',
  'node_values.c',
  'running.c',
  'selection.c',
  'series.c',
  'statistics.c',
  'user_statistics.c',
  'workspace.c',
)
