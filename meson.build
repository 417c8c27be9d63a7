project('netgrow', 'c',
  version: '0.1.0',
  license: 'GPL-3.0-or-later',
  meson_version: '>=1.0',
  default_options: ['c_std=c11', 'warning_level=3', 'optimization=2', 'debug=true'],
)

cc = meson.get_compiler('c')
if cc.sizeof('__int128') != 16
  error('netgrow needs a 64-bit target: it counts pairs of motifs in 128-bit integers')
endif

add_project_arguments(
  '-D_GNU_SOURCE',
  cc.get_supported_arguments(
    # Fused multiply-adds would make a seed give different networks on different processors.
    '-ffp-contract=off',
    '-Wconversion', '-Wno-sign-conversion', '-Wshadow', '-Wstrict-prototypes',
    '-Wmissing-prototypes', '-Wvla', '-Wformat=2', '-Wundef',
  ),
  language: 'c',
)

libm = cc.find_library('m', required: false)
public_include = include_directories('include')

subdir('include/netgrow')
subdir('lib')
subdir(get_option('wheel') ? 'python' : 'cli')

check = dependency('check', required: get_option('tests').disable_auto_if(meson.is_subproject()))
if check.found()
  subdir('tests')
endif
