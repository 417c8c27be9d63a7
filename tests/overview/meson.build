suites += {'overview': files('test_overview.c')}
