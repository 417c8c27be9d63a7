suites += {'core': files('test_core.c')}
