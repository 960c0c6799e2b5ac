# shellcheck shell=bash
# What the scripts share. Source it. Nothing here reads standard input, writes standard output or
# changes the directory.

root=$(CDPATH='' cd -- "$(dirname -- "${BASH_SOURCE[0]}")/.." && pwd -P)
jobs=${CMAKE_BUILD_PARALLEL_LEVEL:-$(nproc 2>/dev/null || getconf _NPROCESSORS_ONLN)}

# Users' own projects need make, which CMake calls by default. Debian 12 has neither GCC 16 nor
# CMake 4.4, so `check_toolchain` says where to get those.
build_packages=(libc6-dev make ninja-build libgmp-dev libboost-dev libboost-test-dev libhwy-dev
  libcli11-dev libsimdjson-dev libcsv-dev libproj-dev)
build_needs='GCC 16 or Clang 22, CMake 4.4, Ninja, GMP, Boost 1.74 with Boost.Test, Highway 1.0.3,
CLI11, simdjson, libcsv and PROJ 9.1, or newer versions'

fail() {
  printf '%s: %s\n' "$0" "$*" >&2
  exit 2
}

# Installs those of the named Debian packages that are missing. On other systems it does nothing,
# and `configure` names what to install.
install_packages() {
  command -v apt-get >/dev/null && command -v dpkg-query >/dev/null || return 0
  local installed package missing=() as_root=()
  installed=$(dpkg-query -W -f='${db:Status-Status} ${Package}\n' "$@" 2>/dev/null || true)
  for package in "$@"; do
    grep -qxF "installed $package" <<<"$installed" || missing+=("$package")
  done
  ((${#missing[@]})) || return 0

  echo "Installing ${missing[*]}" >&2
  ((EUID == 0)) || as_root=(sudo)
  local apt=("${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=120)
  # One unreachable source fails the update, though the packages may still be there to install.
  "${apt[@]}" update </dev/null >&2 || true
  "${apt[@]}" install -y --no-install-recommends "${missing[@]}" </dev/null >&2 ||
    fail "packages are missing. As root, run: apt-get install ${missing[*]}"
}

# require_version NAME MINIMUM FOUND SOURCE
require_version() {
  [[ -n $3 && $(printf '%s\n' "$2" "$3" | sort -V | head -n 1) == "$2" ]] ||
    fail "$1 $2 or newer is required, but found ${3:-none}. Get it from $4." \
      "See Requirements in docs/building.md."
}

# Checks the versions of CMake and of the C++ compiler that it will choose.
check_toolchain() {
  local compiler macros
  require_version CMake 4.4 "$(cmake --version 2>/dev/null | sed -n 's/^cmake version //p')" \
    "https://cmake.org/download or conda-forge's package cmake"
  read -ra compiler <<<"${CXX:-c++}"
  macros=$("${compiler[@]}" -dM -E -x c++ /dev/null 2>/dev/null || true)
  if [[ $macros == *__clang_major__* ]]; then
    require_version Clang 22 "$(sed -n 's/^#define __clang_major__ //p' <<<"$macros")" \
      "Debian's package clang-22, and set CXX=clang++-22"
  else
    require_version GCC 16 "$(sed -n 's/^#define __GNUC__ //p' <<<"$macros")" \
      "your distribution's g++-16 or conda-forge's package gxx=16, and name it in CXX"
  fi
}

# install_conda_packages PREFIX PACKAGE...: installs them from conda-forge, unless PREFIX has them.
install_conda_packages() {
  [[ $(cat "$1/.complete" 2>/dev/null) != "$*" ]] || return 0
  command -v micromamba >/dev/null || fail "install micromamba, to get ${*:2} from conda-forge"
  echo "Installing ${*:2} in $1" >&2
  rm -rf "$1"
  micromamba create --yes --quiet --prefix "$1" --override-channels --channel conda-forge "${@:2}" \
    </dev/null >&2
  echo "$*" >"$1/.complete"
}

# Sets VERNIER_PEERS to a prefix that holds the peers, installing them unless it names one already.
install_peers() {
  if [[ -z ${VERNIER_PEERS:-} ]]; then
    VERNIER_PEERS=$root/build/peers
    install_conda_packages "$VERNIER_PEERS" cgal-cpp geos qhull libboost-headers
  fi
  VERNIER_PEERS=$(CDPATH='' cd -- "$VERNIER_PEERS" && pwd) || fail "VERNIER_PEERS names no folder"
  export VERNIER_PEERS
}

# Unpacks Debian's arm64 builds of the libraries into build/arm64-root. APT works on a state of its
# own there, so the system's packages and architectures stay as they are.
unpack_arm_libraries() {
  local arm_root=$root/build/arm64-root package libraries=()
  for package in "${build_packages[@]}"; do [[ $package != lib* ]] || libraries+=("$package"); done
  [[ $(cat "$arm_root/.complete" 2>/dev/null) != "${libraries[*]}" ]] || return 0
  command -v apt-get >/dev/null || fail "the arm preset needs Debian's packages"

  echo "Unpacking for arm64: ${libraries[*]}" >&2
  local state=$arm_root/apt
  mkdir -p "$state"/{lists,archives}/partial
  : >"$state/status"
  local apt=(apt-get -qq -o APT::Architecture=arm64 -o APT::Architectures=arm64
    -o "Dir::State=$state" -o "Dir::State::status=$state/status" -o "Dir::Cache=$state"
    -o Debug::NoLocking=1)
  "${apt[@]}" update </dev/null >&2 || true
  "${apt[@]}" install -y --download-only --no-install-recommends "${libraries[@]}" </dev/null >&2 ||
    fail "cannot download the arm64 packages"
  for package in "$state"/archives/*.deb; do
    # The cross compiler brings its own C and C++ libraries.
    [[ ${package##*/} =~ ^(libc6|libgcc|libstdc|linux-libc) ]] || dpkg-deb -x "$package" "$arm_root"
  done
  rm -r "$state"
  echo "${libraries[*]}" >"$arm_root/.complete"
}

# Installs what a preset needs beyond `build_packages`.
install_for_preset() {
  case $1 in
    clang) install_packages clang-22 ;;
    arm)
      install_packages qemu-user
      # Debian's cross compiler is GCC 12, which lacks C++23's library.
      install_conda_packages "$root/build/arm64-compiler" gxx_impl_linux-aarch64 \
        'sysroot_linux-aarch64>=2.36'
      unpack_arm_libraries
      ;;
  esac
}

# Runs a command, and shows its output only if it fails.
quietly() {
  local output
  output=$("$@" </dev/null 2>&1) || {
    printf '%s\n' "$output" >&2
    return 1
  }
}

# Whether build/PRESET was configured, and for this checkout rather than one that it was copied from.
is_configured() {
  [[ -e $root/build/$1/build.ninja ]] &&
    grep -qxF "vernier_SOURCE_DIR:STATIC=$root" "$root/build/$1/CMakeCache.txt"
}

# configure PRESET [OPTION...]
configure() {
  local fresh=
  check_toolchain
  is_configured "$1" || fresh=--fresh
  quietly cmake -S "$root" $fresh --preset "$@" ||
    fail "cannot configure the build. It needs $build_needs. On Debian these are: ${build_packages[*]}"
}

# build PRESET [OPTION...]
build() {
  cmake --build "$root/build/$1" --parallel "$jobs" "${@:2}" </dev/null >&2
}
