suites += {'refine': files('test_refine.c')}
