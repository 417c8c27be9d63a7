suites += {'sbml': files('test_sbml.c', '../io/cases.c')}
