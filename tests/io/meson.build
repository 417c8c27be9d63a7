foreach name : [
  'advice', 'columns', 'directions', 'edge_lists', 'files', 'filters', 'formats', 'limits',
  'meanings', 'native', 'networks', 'round_trips', 'samples', 'shapes', 'sources',
]
  suites += {'io_' + name: files('test_@0@.c'.format(name), 'cases.c')}
endforeach
