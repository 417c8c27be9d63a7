foreach name : ['edge_lists', 'files', 'formats', 'limits', 'native', 'networks', 'round_trips', 'samples']
  suites += {'io_' + name: files('test_@0@.c'.format(name), 'cases.c')}
endforeach
