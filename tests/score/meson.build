foreach name : ['scores', 'correlation']
  suites += {name: files('test_@0@.c'.format(name), 'twin.c', '../io/cases.c')}
endforeach
