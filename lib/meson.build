lib_sources = []
# A folder includes only the folders before it.
foreach folder : [
  'core',
  'graph',
  'io',
  'metabolism',
  'bundle',
  'expression',
  'stats',
  'motifs',
  'dynamics',
  'measure',
  'models',
  'ensemble',
  'overview',
  'infer',
  'refine',
  'rewire',
  'mimic',
  'score',
  'experiment',
  'export',
]
  subdir(folder)
endforeach

lib_include = include_directories('.')
lib_dependencies = [
  dependency('gsl', version: '>=2.7'),
  dependency('zlib'),
  dependency('expat'),
  dependency('iconv'),
  dependency('threads'),
  libm,
]

# Apple's linker has no versions of symbols. Hidden visibility limits the exports there too.
version_script = meson.current_source_dir() / 'netgrow.map'
versioning = host_machine.system() == 'darwin' ? [] : ['-Wl,--version-script=' + version_script]

settings = {
  'include_directories': [public_include, lib_include],
  'dependencies': lib_dependencies,
  'gnu_symbol_visibility': 'hidden',
  'link_args': versioning,
  'link_depends': version_script,
  'version': meson.project_version(),
  'soversion': 0,
  'install': not get_option('wheel'),
}
# Only for a shared_library() does netgrow.pc leave out the private dependencies, whose own .pc
# files a user need not have.
if get_option('default_library') == 'shared'
  libnetgrow = shared_library('netgrow', lib_sources, kwargs: settings)
else
  libnetgrow = library('netgrow', lib_sources, kwargs: settings)
endif
lib_objects = libnetgrow.extract_all_objects(recursive: false)

netgrow_dep = declare_dependency(link_with: libnetgrow, include_directories: public_include)
meson.override_dependency('netgrow', netgrow_dep)

if not get_option('wheel')
  import('pkgconfig').generate(libnetgrow,
    description: 'Grow, measure and fit biological networks',
  )
endif
