lib_sources += files(
  'conventions.c',
  'expression.c',
  'table.c',
  'ten_x.c',
)
