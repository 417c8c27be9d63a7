lib_sources += files(
  'descent.c',
  'goals.c',
  'incremental_statistics.c',
  'moves.c',
  'multiset.c',
  'partition.c',
  'partners.c',
  'refine.c',
  'sign_counts.c',
  'signs.c',
  'survey.c',
  'wiring.c',
)
