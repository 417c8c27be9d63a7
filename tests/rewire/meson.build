suites += {'swaps': files('test_swaps.c'), 'rewire': files('test_rewire.c')}
