lib_sources += files(
  'expression.c',
  'table.c',
  'ten_x.c',
)
