foreach name : ['models', 'mm_fitness', 'theory', 'downlink', 'baselines', 'regulon', 'imitators',
  'extract', 'seeds', 'history']
  suites += {name: files('test_@0@.c'.format(name))}
endforeach
