# The programs that scripts/bench times. The driver sees only the public API.
executable('driver', files('driver.c', 'measure.c', 'own_model.c', 'works.c'),
  dependencies: [netgrow_dep, libm])

plfit = dependency('libplfit', required: false, include_type: 'system')
if plfit.found()
  executable('plfit_driver', files('plfit_driver.c', 'measure.c'), dependencies: [plfit, libm])
endif
