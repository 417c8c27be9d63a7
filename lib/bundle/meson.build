lib_sources += files(
  'bundle.c',
  'folder.c',
  'manifest.c',
  'staging.c',
)
