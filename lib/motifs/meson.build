lib_sources += files(
  'bifans.c',
  'counts.c',
  'downlinks.c',
  'dyads.c',
  'fans.c',
  'vmn_pairs.c',
)
