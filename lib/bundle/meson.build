lib_sources += files(
  'bundle.c',
  'folder.c',
  'manifest.c',
  'matrix_file.c',
  'staging.c',
)
