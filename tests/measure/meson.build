suites += {
  'measure': files('test_measure.c'),
  'key_nodes': files('test_key_nodes.c') + sample_graphs,
  'read_outs': files('test_read_outs.c') + sample_graphs,
  'twins': files('test_twins.c'),
  'user_statistics': files('test_user_statistics.c'),
}
suites += {'edge_data': files('test_edge_data.c')}
