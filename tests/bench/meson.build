# The programs that scripts/bench times. The driver sees only the public API.
driver = files('driver.c', 'measure.c', 'works.c')
executable('driver', driver, 'own_model.c', dependencies: [netgrow_dep, libm])
executable('driver_0_1', driver, c_args: '-DONLY_0_1', dependencies: [netgrow_dep, libm],
  build_by_default: false)

plfit = dependency('libplfit', required: false, include_type: 'system')
if plfit.found()
  executable('plfit_driver', files('plfit_driver.c', 'measure.c'), dependencies: [plfit, libm])
endif
