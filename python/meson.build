python_sources = files(
  'netgrow/__init__.py',
  'netgrow/_diagrams.py',
  'netgrow/_exports.py',
  'netgrow/_measures.py',
  'netgrow/_native.py',
  'netgrow/_progress.py',
  'netgrow/_prototypes.py',
  'netgrow/context.py',
  'netgrow/convert.py',
  'netgrow/ensembles.py',
  'netgrow/errors.py',
  'netgrow/files.py',
  'netgrow/fitting.py',
  'netgrow/graph.py',
  'netgrow/laws.py',
  'netgrow/look_alikes.py',
  'netgrow/model.py',
  'netgrow/plot.py',
  'netgrow/py.typed',
  'netgrow/table.py',
  'netgrow/theory.py',
  'netgrow/vmn.py',
)

python = import('python').find_installation(pure: false)
python.install_sources(python_sources, subdir: 'netgrow')

# A wheel cannot hold the links of a versioned library, so it gets a plain one beside __init__.py.
shared_module('netgrow',
  objects: lib_objects,
  dependencies: lib_dependencies,
  link_args: '-Wl,--version-script=' + version_script,
  link_depends: version_script,
  install: true,
  install_dir: python.get_install_dir() / 'netgrow',
)
