# shellcheck shell=bash
# Installing and building, for ./play, ./test, ./soak and CI. Everything here prints to standard error.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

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

game_packages=(g++ cmake ninja-build pkg-config libsdl2-dev libgl1-mesa-dri libstb-dev libutfcpp-dev libfmt-dev
  nlohmann-json3-dev libcli11-dev libhwy-dev libbox2d-dev)
test_packages=("${game_packages[@]}" libgtest-dev libgmock-dev python3 xvfb xdotool)
# shellcheck disable=SC2034  # For the scripts that read this file.
sanitizer_packages=("${test_packages[@]}" clang-19 libclang-rt-19-dev llvm-19)

# configure PRESET [CMAKE_OPTION...]
configure() {
  (cd "$root" && cmake --log-level=WARNING --preset "$@" >/dev/null)
} >&2

# build PRESET [TARGET...]
build() {
  [[ -f $root/build/$1/build.ninja ]] || configure "$1"
  ninja -C "$root/build/$1" -j "$(getconf _NPROCESSORS_ONLN)" "${@:2}"
} >&2
