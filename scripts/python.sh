# shellcheck shell=bash disable=SC2154
# What the scripts share for the Python package. Source it after common.sh.

python_work=$root/build/python-work

# Sets VERNIER_PYTHON_ENV to a prefix with the tools of environment.yml, installing them unless it
# names one already.
install_python_environment() {
  if [[ -z ${VERNIER_PYTHON_ENV:-} ]]; then
    VERNIER_PYTHON_ENV=$root/build/python-env
    local wanted
    wanted=$(echo "$root" && cat "$root/environment.yml")
    if [[ $(cat "$VERNIER_PYTHON_ENV/.complete" 2>/dev/null) != "$wanted" ]]; then
      command -v micromamba >/dev/null ||
        fail "install micromamba, or set VERNIER_PYTHON_ENV to a prefix made from environment.yml"
      echo "Installing environment.yml in build/python-env" >&2
      rm -rf "$VERNIER_PYTHON_ENV"
      micromamba create --yes --quiet --prefix "$VERNIER_PYTHON_ENV" \
        --file "$root/environment.yml" </dev/null >&2
      echo "$wanted" >"$VERNIER_PYTHON_ENV/.complete"
    fi
  fi
  VERNIER_PYTHON_ENV=$(CDPATH='' cd -- "$VERNIER_PYTHON_ENV" && pwd) ||
    fail "VERNIER_PYTHON_ENV names no folder"
}

# Runs a command with the environment's tools. Every build happens below `python_work`, with paths
# relative to it, so that ccache compiles each file once for all the ways of installing.
with_python() {
  env PATH="$VERNIER_PYTHON_ENV/bin:$PATH" TMPDIR="$python_work/tmp" CCACHE_BASEDIR="$python_work" \
    CMAKE_CXX_COMPILER_LAUNCHER="${CMAKE_CXX_COMPILER_LAUNCHER:-ccache}" \
    CMAKE_BUILD_PARALLEL_LEVEL="$jobs" "$@"
}

lint_python() (
  cd "$root" || return
  "$VERNIER_PYTHON_ENV/bin/ruff" check --quiet && "$VERNIER_PYTHON_ENV/bin/ruff" format --quiet --check
)

# pip_install FOLDER REQUIREMENT: installs into that folder of `python_work`, with no index.
pip_install() {
  quietly with_python python -m pip install --no-index --no-deps --no-build-isolation \
    --no-cache-dir --target "$python_work/$1" "$2"
}

# Copies the files that git does not ignore to `python_work`/source, and does `pip install .` there.
install_python_package() {
  rm -rf "$python_work"
  mkdir -p "$python_work"/{source,tmp}
  git -C "$root" ls-files -z --cached --others --exclude-standard |
    tar -C "$root" --null --ignore-failed-read --files-from - -c | tar -C "$python_work/source" -x
  echo "Building the Python package" >&2
  (cd "$python_work/source" && pip_install installed .)
}
