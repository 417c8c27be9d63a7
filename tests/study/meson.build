foreach name : ['ensembles', 'compare', 'fit']
  suites += {name: files('test_@0@.c'.format(name))}
endforeach
