# pip chooses where a command and a library go, so there the command carries the library's code.
if get_option('wheel')
  linking = {'objects': lib_objects, 'dependencies': lib_dependencies}
else
  linking = {'dependencies': [netgrow_dep, libm]}
  install_man('netgrow.1')
endif

netgrow_command = executable('netgrow',
  files(
    'arguments.c',
    'commands/ages.c',
    'commands/compare.c',
    'commands/convert.c',
    'commands/damage.c',
    'commands/export.c',
    'commands/extract.c',
    'commands/fit.c',
    'commands/formats.c',
    'commands/grow.c',
    'commands/mimic.c',
    'commands/models.c',
    'commands/motifs.c',
    'commands/powerlaw.c',
    'commands/replay.c',
    'commands/rewire.c',
    'commands/score.c',
    'commands/shuffle.c',
    'commands/simulate.c',
    'commands/statistics.c',
    'commands/stats.c',
    'commands/sweep.c',
    'commands/theory.c',
    'commands/vmn.c',
    'commands/waring.c',
    'help.c',
    'inputs.c',
    'main.c',
    'measuring.c',
    'networks.c',
    'outputs.c',
    'paths.c',
    'progress.c',
    'session.c',
  ),
  include_directories: public_include,
  kwargs: linking,
  install: true,
)
