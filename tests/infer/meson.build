suites += {'compare': files('test_compare.c'), 'numerics': files('test_numerics.c'),
  'fit': files('test_fit.c'), 'custom_models': files('test_custom.c'),
  'known_answers': files('test_known_answers.c'), 'observation': files('test_observation.c'),
  'ages': files('test_ages.c')}
