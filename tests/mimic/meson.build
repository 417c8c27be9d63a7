suites += {
  'mimic': files('samples.c', 'test_mimic.c'),
  'mimic_shapes': files('samples.c', 'test_shapes.c'),
  'whole': files('samples.c', 'test_whole.c'),
  'verdicts': files('samples.c', 'test_verdicts.c'),
}
