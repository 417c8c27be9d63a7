suites += {
  'law': files('test_law.c'),
  'powerlaw': files('test_powerlaw.c'),
}
