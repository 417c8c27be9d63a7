lib_sources += files(
  'findings.c',
  'lineup.c',
  'side_by_side.c',
  'two_networks.c',
)
