lib_sources += files(
  'compartments.c',
  'currency.c',
  'formula.c',
  'main_pairs.c',
  'recipes.c',
  'sbml.c',
)
