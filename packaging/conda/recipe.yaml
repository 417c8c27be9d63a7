# For rattler-build. docs/install.md says what a packager must fill in.
context:
  version: "0.3.0"

recipe:
  name: netgrow-split
  version: ${{ version }}

source:
  path: ../..

build:
  number: 0

outputs:
  - package:
      name: libnetgrow
    build:
      script:
        - meson setup _build ${MESON_ARGS} -Dtests=disabled
        - meson install -C _build
    requirements:
      build:
        - ${{ compiler('c') }}
        - ${{ stdlib('c') }}
        - meson
        - ninja
        - pkg-config
      host:
        - expat
        - gsl
        # Else the library would be tied to OpenBLAS, which GSL brings and a user may replace.
        - libcblas * *netlib
        - zlib
        - if: osx
          then: libiconv
      run_exports:
        - ${{ pin_subpackage('libnetgrow', upper_bound='x') }}
    tests:
      - package_contents:
          include: [netgrow/netgrow.h]
          lib: [netgrow]
      - script:
          - netgrow grow regulon --nodes 100 --seed 1 | netgrow stats - --json | grep '"nodes":.100'
          - netgrow grow regulon --nodes 100 --seed 1 -o a.graphml.gz
          - netgrow simulate a.graphml.gz --samples 10 --seed 1 -o samples
          - test -z "$(grep -l libopenblas "${PREFIX}"/lib/libnetgrow.*)"
          - pkg-config --cflags --libs netgrow
        requirements:
          run: [pkg-config]
    about:
      summary: Grow, measure and fit biological networks (library and command)
      license: GPL-3.0-or-later
      license_file: COPYING

  - package:
      name: netgrow
    build:
      noarch: python
      script:
        - cp -R python/netgrow "${SP_DIR}"
      python:
        entry_points:
          - netgrow-report = netgrow._report_command:main
    requirements:
      host:
        - python >=3.10
      run:
        - jinja2 >=3
        - libnetgrow ==${{ version }}
        - matplotlib-base >=3.5
        - numpy >=1.23
        - python >=3.10
        - python-igraph
    tests:
      - script:
          - python -m netgrow grow kernel --nodes 77 --seed 1 -o a.tsv
          - python -c "import netgrow; assert netgrow.read('a.tsv') == netgrow.grow('kernel', 77, seed=1)"
          - netgrow-report a.tsv --nulls 40 -o report.html
    about:
      summary: Grow, measure and fit biological networks (Python package)
      license: GPL-3.0-or-later
      license_file: COPYING
