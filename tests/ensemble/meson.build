suites += {'ensembles': files('test_ensembles.c')}
