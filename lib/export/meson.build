lib_sources += files(
  'adapt.c',
  'export.c',
  'tools.c',
)
