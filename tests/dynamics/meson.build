suites += {'dynamics': files('test_dynamics.c', 'twin.c'), 'experiments': files('test_experiments.c')}
suites += {'likeness': files('test_likeness.c')}
