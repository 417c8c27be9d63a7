suites += {'theory': files('test_theory.c')}
