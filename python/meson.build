python_sources = files(
  'netgrow/__init__.py',
  'netgrow/__main__.py',
  'netgrow/_callbacks.py',
  'netgrow/_custom.py',
  'netgrow/_diagrams.py',
  'netgrow/_exports.py',
  'netgrow/_measures.py',
  'netgrow/_native.py',
  'netgrow/_progress.py',
  'netgrow/_prototypes.py',
  'netgrow/_report_command.py',
  'netgrow/_statistics.py',
  'netgrow/_termination.py',
  'netgrow/bundle.py',
  'netgrow/context.py',
  'netgrow/convert.py',
  'netgrow/ensembles.py',
  'netgrow/errors.py',
  'netgrow/files.py',
  'netgrow/fitting.py',
  'netgrow/graph.py',
  'netgrow/laws.py',
  'netgrow/look_alikes.py',
  'netgrow/matrix.py',
  'netgrow/model.py',
  'netgrow/plot.py',
  'netgrow/py.typed',
  'netgrow/report.html',
  'netgrow/report.py',
  'netgrow/scoring.py',
  'netgrow/simulators.py',
  'netgrow/table.py',
  'netgrow/theory.py',
  'netgrow/vmn.py',
)

# With no file among a Python's own extensions, the wheel serves every Python of its platform.
python = import('python').find_installation(pure: true)
python.install_sources(python_sources, subdir: 'netgrow')

# A wheel cannot hold the links of a versioned library, so it gets a plain one.
shared_library('netgrow',
  objects: lib_objects,
  dependencies: lib_dependencies,
  link_args: versioning,
  link_depends: version_script,
  install: true,
)
