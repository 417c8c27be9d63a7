suites += {
  'partners': files('test_partners.c'),
  'refine': files('test_refine.c'),
  'sign_counts': files('test_sign_counts.c'),
}
