suites += {'folders': files('test_folders.c')}
