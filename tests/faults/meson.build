calls = files('calls.c', 'inputs.c')
surface = executable('surface', calls, 'surface.c', dependencies: [netgrow_dep, libm])

# Only a static expat lets its allocations fail too.
static_expat = dependency('expat', static: true, required: false)
wrapped = ['malloc', 'calloc', 'realloc', 'free', 'pthread_create', 'ng_poll', 'ng_progress', 'ng_enter']
faults = executable('faults', calls, 'faults.c', 'injection.c',
  objects: lib_objects,
  include_directories: [public_include, lib_include],
  dependencies: [static_expat, lib_dependencies],
  link_args: '-Wl,--wrap=' + ',--wrap='.join(wrapped),
)
foreach kind, suite : {'null': 'c', 'thread': 'c', 'allocation': 'slow', 'cancel': 'slow'}
  # Each fork copies AddressSanitizer's quarantine of freed blocks. The inputs are tiny, so a
  # small one still holds what a failed call has just freed.
  test('faults_' + kind, faults, args: kind, env: {'ASAN_OPTIONS': 'quarantine_size_mb=8'},
    timeout: 1800, priority: 1, suite: [suite, 'faults'])
endforeach
