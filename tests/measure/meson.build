suites += {
  'measure': files('test_measure.c'),
  'twins': files('test_twins.c'),
  'user_statistics': files('test_user_statistics.c'),
}
