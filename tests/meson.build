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
foreach folder : ['core', 'graph', 'io', 'stats', 'motifs', 'models', 'study']
  subdir(folder)
endforeach
foreach name, sources : suites
  test(name, executable('test_' + name, sources, dependencies: test_dep),
    env: test_environment, timeout: 600, suite: 'c')
endforeach

subdir('faults')
subdir('fuzz')
subdir('python')
subdir('bench')
