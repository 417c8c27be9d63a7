# Tests share a global `ctx`, which the library's own parameters hide.
test_args = ['-Wno-shadow']

# Suites link the library's objects, so that they can reach its internal functions too.
test_support = static_library('test_support',
  files('support/graphs.c', 'support/main.c', 'support/models.c'),
  c_args: test_args,
  objects: lib_objects,
  include_directories: [public_include, lib_include],
  dependencies: [check, lib_dependencies],
)
test_dep = declare_dependency(
  compile_args: test_args,
  link_with: test_support,
  include_directories: [public_include, lib_include, include_directories('.')],
  dependencies: [check, lib_dependencies],
)

reference_data = get_option('reference_data')
test_environment = {
  'NETGROW_TEST_SOURCE': meson.current_source_dir(),
  'NETGROW_REFERENCE_DATA': reference_data == '' ? '' : meson.project_source_root() / reference_data,
}

# Each folder adds its programs, as name: sources.
suites = {}
foreach folder : [
  'core',
  'graph',
  'io',
  'metabolism',
  'bundle',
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
]
  subdir(folder)
endforeach
threaded = ['experiments', 'core', 'structure', 'powerlaw', 'nulls', 'ensembles', 'compare', 'fit', 'ages', 'twins', 'rewire', 'mimic', 'correlation']
foreach name, sources : suites
  test(name, executable('test_' + name, sources, dependencies: test_dep),
    env: test_environment, timeout: 600, suite: name in threaded ? ['c', 'threads'] : 'c')
endforeach

# It is compiled here so that it gets the same warnings and linting as a real model.
static_library('forty', 'extending/forty.c', dependencies: test_dep)

subdir('fuzz')

# The rest needs Linux's linker and its /proc.
if host_machine.system() != 'linux'
  subdir_done()
endif
subdir('faults')
subdir('bench')

# The distribution's interpreter is the one that sees the distribution's NumPy.
interpreter = find_program('/usr/bin/python3', 'python3', required: false)
if not interpreter.found() or get_option('default_library') != 'shared' or get_option('fuzz') or meson.is_cross_build()
  subdir_done()
endif

# An interpreter cannot load a library that was built with a sanitizer, but it can run the command.
pytest_folders = ['cli']
if get_option('b_sanitize') == 'none'
  pytest_folders += ['python', 'abi', 'docs', 'packaging', 'extending']
endif
failing_calls = shared_module('failing_calls', 'cli/failing_calls.c', override_options: 'b_sanitize=none')
pytest_settings = {
  'env': test_environment + {
    'NETGROW_BUILD': meson.project_build_root(),
    'NETGROW_LIBRARY': libnetgrow.full_path(),
    'PYTHONDONTWRITEBYTECODE': '1',
  },
  'depends': [libnetgrow, netgrow_command, surface, failing_calls],
  'timeout': 3000,
  'priority': 1, # the long ones start first
}
foreach folder : pytest_folders
  pytest = ['-m', 'pytest', '-q', '-p', 'no:cacheprovider', meson.current_source_dir() / folder]
  if folder not in ['packaging', 'extending']
    test(folder, interpreter, args: pytest + ['-m', 'not slow'], suite: folder,
      kwargs: pytest_settings)
  endif
  test(folder + '_slow', interpreter, args: pytest + ['-m', 'slow'], suite: 'slow',
    kwargs: pytest_settings)
endforeach
