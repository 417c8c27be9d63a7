# The distribution's interpreter is the one that sees the distribution's NumPy.
interpreter = find_program('/usr/bin/python3', 'python3', required: false)

# An interpreter cannot load a library that was built with a sanitizer.
if interpreter.found() and get_option('b_sanitize') == 'none' and get_option('default_library') == 'shared'
  pytest = ['-B', '-m', 'pytest', '-q', '-p', 'no:cacheprovider', meson.current_source_dir()]
  environment = test_environment + {'NETGROW_LIBRARY': libnetgrow.full_path()}
  test('python', interpreter, args: pytest + ['-m', 'not slow'],
    env: environment, depends: libnetgrow, timeout: 600, suite: 'python')
  test('python_slow', interpreter, args: pytest + ['-m', 'slow'],
    env: environment, depends: libnetgrow, timeout: 1200, suite: 'slow')
endif
