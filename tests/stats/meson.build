sample_graphs = files('samples.c')
suites += {'structure': files('test_structure.c') + sample_graphs}
subdir('powerlaw')
