suites += {'core': files('test_core.c'), 'tables': files('test_tables.c')}
