lib_sources += files(
  'adjacency.c',
  'builder.c',
  'components.c',
  'draft.c',
  'graph.c',
  'listing.c',
  'names.c',
  'subgraph.c',
)
