lib_sources += files(
  'degrees.c',
  'distribution.c',
  'locals.c',
  'spectra.c',
  'structure.c',
  'triangles.c',
)
subdir('powerlaw')
