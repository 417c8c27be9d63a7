lib_sources += files(
  'bundle.c',
  'folder.c',
  'manifest.c',
  'matrix_file.c',
  'pack.c',
  'staging.c',
  'table_of_arrays.c',
  'wire.c',
)
