suites += {
  'motif_counts': files('test_counts.c') + sample_graphs,
  'nulls': files('test_nulls.c') + sample_graphs,
  'null_tests': files('test_null_tests.c') + sample_graphs,
  'quads': files('test_quads.c'),
  'signs': files('test_signs.c'),
  'real_networks': files('test_real_networks.c') + sample_graphs,
  'vmn': files('test_vmn.c') + sample_graphs,
}
