suites += {'core': files('test_core.c'), 'process_limits': files('test_limits.c'), 'sort': files('test_sort.c'),
  'options': files('test_options.c'), 'tables': files('test_tables.c')}
