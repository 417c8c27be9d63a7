# Each target is NAME.c, with its seeds and findings in corpus/NAME.
fuzz_targets = [
  'boolnet',
  'delimited',
  'dot',
  'events',
  'gml',
  'graphml',
  'matrix_market',
  'model',
  'neighbor_lists',
  'networkx',
  'pajek',
  'powerlaw',
  'sample',
  'sbml',
]

foreach name : fuzz_targets
  sources = files(name + '.c', 'fuzz.c')
  if get_option('fuzz')
    executable('fuzz_' + name, sources, dependencies: netgrow_dep, link_args: '-fsanitize=fuzzer')
  else
    test('replay_' + name,
      executable('replay_' + name, sources, 'replay.c', dependencies: netgrow_dep),
      args: meson.current_source_dir() / 'corpus' / name, suite: 'c')
  endif
endforeach
