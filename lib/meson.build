lib_sources = []
# A folder includes only the folders before it.
foreach folder : [
  'core', 'graph', 'io', 'stats', 'motifs', 'measure', 'models', 'simulate', 'infer', 'mimic',
]
  subdir(folder)
endforeach

lib_include = include_directories('.')
lib_dependencies = [
  dependency('gsl', version: '>=2.7'),
  dependency('zlib'),
  dependency('expat'),
  dependency('threads'),
  libm,
]
version_script = meson.current_source_dir() / 'netgrow.map'

libnetgrow = library('netgrow', lib_sources,
  include_directories: [public_include, lib_include],
  dependencies: lib_dependencies,
  gnu_symbol_visibility: 'hidden',
  link_args: '-Wl,--version-script=' + version_script,
  link_depends: version_script,
  version: meson.project_version(),
  soversion: 0,
  install: not get_option('wheel'),
)
lib_objects = libnetgrow.extract_all_objects(recursive: false)

netgrow_dep = declare_dependency(link_with: libnetgrow, include_directories: public_include)
meson.override_dependency('netgrow', netgrow_dep)

if not get_option('wheel')
  import('pkgconfig').generate(libnetgrow,
    description: 'Grow, measure and fit biological networks',
  )
endif
