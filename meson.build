project('netgrow', 'c',
  version: '0.3.0',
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

# Before 2.26, glibc makes macros of string functions, in which a compound literal cannot stand.
if cc.has_header('bits/string2.h')
  add_project_arguments('-D__NO_STRING_INLINES', language: 'c')
endif

# A library must not end its host, so NG_CHECK acts only in builds that exist to find faults.
if get_option('b_sanitize') != 'none' or get_option('fuzz')
  add_project_arguments('-DNG_CHECKS', language: 'c')
endif

libm = cc.find_library('m', required: false)
public_include = include_directories('include')

base_header = import('fs').read('include/netgrow/base.h')
assert(base_header.contains('NETGROW_VERSION "@0@"'.format(meson.project_version())),
  'include/netgrow/base.h must have the version of the project')

subdir('include/netgrow')
subdir('lib')
subdir('cli')
if get_option('wheel')
  subdir('python')
endif

check = dependency('check', required: get_option('tests').disable_auto_if(meson.is_subproject()))
if check.found()
  subdir('tests')
endif
