suites += {'acyclic': files('test_acyclic.c'), 'graph': files('test_graph.c')}
suites += {'damage': files('test_damage.c')}
suites += {'births': files('test_births.c', '../io/cases.c')}
