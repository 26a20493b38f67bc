# shellcheck shell=bash
# Installing and building, for ./play, ./test, ./soak and CI. Everything here prints to standard error.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

# require_version NAME LEAST COMMAND...: for the tools that are newer than Debian's. COMMAND prints the version.
require_version() {
  local found
  found=$("${@:3}" 2>/dev/null | grep -oE -m 1 '[0-9]+(\.[0-9]+)+' | tail -n 1) || true
  printf '%s\n' "$2" "${found:-0}" | sort -C -V && return
  echo "Ochimono needs $1 $2 or later as \`$3\`, and found ${found:-none}. docs/installing.md says where to get it."
  return 1
} >&2

require_version GCC 16 g++ -dumpfullversion
require_version CMake 4.4 cmake --version

# install_packages PACKAGE...: installs those Debian packages that are missing, and says so first.
install_packages() {
  if ! command -v apt-get >/dev/null; then
    echo "This system has no apt. If the build fails, install its equivalents of these Debian packages:"
    printf '  %s\n' "$@"
    return
  fi
  local package missing=() as_root=()
  for package in "$@"; do
    [[ $(dpkg-query -W -f='${db:Status-Status}' "$package" 2>/dev/null) == installed ]] || missing+=("$package")
  done
  ((${#missing[@]})) || return 0
  echo "Ochimono needs these packages, and will now install them with apt-get: ${missing[*]}"
  if ((EUID != 0)); then
    if ! command -v sudo >/dev/null; then
      echo "That takes root, and there is no sudo. As root, run: apt-get install ${missing[*]}"
      return 1
    fi
    as_root=(sudo)
  fi
  "${as_root[@]}" apt-get update -qq || echo "The package lists could not be updated. Trying with the old ones."
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}" </dev/null
} >&2

game_packages=(binutils libc6-dev ninja-build pkg-config libsdl2-dev libgl1-mesa-dri libstb-dev libutfcpp-dev libfmt-dev
  nlohmann-json3-dev libcli11-dev libhwy-dev libbox2d-dev libboost-dev libssl-dev libsqlite3-dev)
test_packages=("${game_packages[@]}" libgtest-dev libgmock-dev python3 python3-cmaes xvfb xdotool openssl)
# shellcheck disable=SC2034  # For the scripts that read this file.
sanitizer_packages=("${test_packages[@]}" clang-22 libclang-rt-22-dev llvm-22)

# configure PRESET [CMAKE_OPTION...]
configure() {
  (cd "$root" && cmake --log-level=WARNING --preset "$@" >/dev/null)
} >&2

# build PRESET [TARGET...]
build() {
  [[ -f $root/build/$1/build.ninja ]] || configure "$1"
  ninja -C "$root/build/$1" -j "$(getconf _NPROCESSORS_ONLN)" "${@:2}"
} >&2

# install_from_conda FOLDER PACKAGE...: installs packages of conda-forge into build/FOLDER, unless they are there.
install_from_conda() {
  [[ -f $root/build/$1/installed ]] && return
  if ! command -v micromamba >/dev/null; then
    echo "Debian does not have $2. Install micromamba (https://mamba.readthedocs.io), which can fetch it, and try again."
    return 1
  fi
  echo "Installing $2 from conda-forge into build/$1."
  rm -rf "${root:?}/build/$1"
  micromamba create -y -p "$root/build/$1" -c conda-forge "${@:2}" && touch "$root/build/$1/installed"
} >&2

# Unpacks Debian's sources of SDL2 and Box2D into build/wasm-sources. It needs no root, and leaves apt's own files alone.
fetch_wasm_sources() (
  local folder=$root/build/wasm-sources work=$root/build/wasm-sources.partial name
  [[ -d $folder ]] && return
  if ! command -v apt-get >/dev/null; then
    echo "This system has no apt. Unpack SDL 2.26 into $folder/libsdl2, and Box2D 2.4.1 into $folder/box2d."
    return 1
  fi
  echo "Fetching the sources of SDL2 and Box2D into build/wasm-sources."
  rm -rf "$work"
  mkdir -p "$work"/{lists/partial,parts,cache/archives/partial,unpacked}
  cd "$work" || return
  # shellcheck disable=SC2016  # apt fills these in.
  apt-get indextargets --no-release-info --format 'deb-src $(REPO_URI) $(RELEASE) $(COMPONENT)' 'Created-By: Packages' |
    grep -E " $(sed -n 's/^VERSION_CODENAME=//p' /etc/os-release)(-updates|-security)? (main|universe)\$" | sort -u >sources.list
  local apt=(apt-get -qq -o Dir::Etc::SourceList="$work/sources.list" -o Dir::Etc::SourceParts="$work/parts"
    -o Dir::State::Lists="$work/lists" -o Dir::Cache="$work/cache" -o APT::Sandbox::User="$(id -un)")
  "${apt[@]}" update
  "${apt[@]}" source --download-only libsdl2 box2d
  for name in libsdl2 box2d; do dpkg-source -q --no-check --no-copy -x "$name"_*.dsc "unpacked/$name"; done
  mv unpacked "$folder"
  rm -rf "$work"
) >&2

# Builds the browser game into build/web.
build_web() {
  install_packages "${game_packages[@]}" python3 ca-certificates dpkg-dev libharfbuzz-bin librsvg2-bin
  install_from_conda emscripten emscripten=3.1.58
  fetch_wasm_sources
  PATH=$root/build/emscripten/bin:$PATH build wasm
}

python_packages=(pip pybind11 scikit-build-core 'gymnasium>=1.2' ray-core cmaes pytest mypy)
python=$root/build/python/bin/python

install_python() {
  install_packages "${game_packages[@]}" iproute2
  install_from_conda python python=3.12 "${python_packages[@]}"
}

# configure_with_python PRESET: also for the module, with the Python of build/python.
configure_with_python() {
  install_python
  configure "$1" -DOCHI_PYTHON=ON -DPython_EXECUTABLE="$python" -Dpybind11_DIR="$("$python" -m pybind11 --cmakedir)"
}

# Builds the Python package from the release build's libraries, and installs it into that Python.
build_python() {
  configure_with_python release
  build release _native
  cmake --install "$root/build/release" --component python \
    --prefix "$("$python" -c 'import sysconfig; print(sysconfig.get_path("platlib"))')" >/dev/null
} >&2

# Installs the tools of package.json, which test and lint the browser game.
install_node_tools() {
  require_version Node.js 26 node --version
  [[ $root/node_modules/.package-lock.json -nt $root/package-lock.json ]] || (cd "$root" && npm ci --silent --no-audit --no-fund)
} >&2

install_linters() {
  install_packages "${sanitizer_packages[@]}" clang-format-22 clang-tidy-22 shellcheck
  install_python
  command -v ruff >/dev/null || install_from_conda ruff ruff
  install_node_tools
}
