lib_sources += files(
  'adapt.c',
  'changes.c',
  'export.c',
  'tools.c',
)
