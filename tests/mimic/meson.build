suites += {'mimic': files('test_mimic.c')}
