foreach name : ['ensembles', 'bands', 'properties']
  suites += {name: files('test_@0@.c'.format(name))}
endforeach
