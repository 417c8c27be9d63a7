suites += {'refine': files('test_refine.c'), 'sign_counts': files('test_sign_counts.c')}
