lib_sources += files(
  'add.c',
  'correlation.c',
  'folder.c',
  'meaning.c',
  'notes.c',
  'prediction.c',
  'products.c',
  'products_wide.c',
  'results.c',
  'scorer.c',
  'tally.c',
  'truth.c',
)
