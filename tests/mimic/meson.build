suites += {'ledger': files('test_ledger.c'), 'mimic': files('test_mimic.c')}
