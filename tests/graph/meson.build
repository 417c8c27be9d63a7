suites += {'graph': files('test_graph.c')}
