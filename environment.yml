# The tools that build and test the Python package.
name: vernier
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python=3.14
  # Building
  - ccache
  - cmake>=4.4
  - gmp
  - gxx=16
  - libboost-devel
  - libhwy
  - nanobind
  - ninja
  - pip
  - proj
  - python-build
  - scikit-build-core
  # Running; only NumPy is required
  - numpy
  - shapely
  - geopandas
  - dask
  - dask-geopandas
  - distributed
  - pyarrow
  # Testing
  - libgdal-core
  - mypy
  - pyproj
  - pytest
  - ruff
