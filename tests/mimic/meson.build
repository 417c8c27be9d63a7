suites += {
  'mimic': files('samples.c', 'test_mimic.c'),
  'whole': files('samples.c', 'test_whole.c'),
  'verdicts': files('samples.c', 'test_verdicts.c'),
}
