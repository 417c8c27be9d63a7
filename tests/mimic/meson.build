suites += {
  'mimic': files('samples.c', 'test_mimic.c'),
  'verdicts': files('samples.c', 'test_verdicts.c'),
}
