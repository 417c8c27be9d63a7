suites += {
  'folders': files('test_folders.c'),
  'matrix_files': files('test_matrix_files.c'),
  'pack': files('test_pack.c'),
}
