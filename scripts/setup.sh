# shellcheck shell=bash
# Sourced by the other scripts: installs Debian packages and builds.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
build_dir=${GROTTO_BUILD_DIR:-$root/build}

build_packages=(
  g++ cmake ninja-build pkg-config python3-glad
  libglfw3-dev libglm-dev libimgui-dev libstb-dev libtinyobjloader-dev nlohmann-json3-dev doctest-dev
  libcli11-dev libfmt-dev libmeshoptimizer-dev libbullet-dev
  libegl-dev libegl-mesa0 libgl1-mesa-dri libglx-mesa0 libglu1-mesa-dev fonts-inter
)
# shellcheck disable=SC2034  # used by the scripts that source this
packaging_packages=(dpkg-dev file)

# install_missing PACKAGE...
install_missing() {
  local package missing=() as_root=()
  if ! command -v apt-get >/dev/null; then
    echo "This is not Debian, so install the equivalents of these yourself: $*" >&2
    return
  fi
  for package in "$@"; do
    [[ $(dpkg-query -W -f='${db:Status-Status}' "$package" 2>/dev/null) == installed* ]] || missing+=("$package")
  done
  ((${#missing[@]})) || return 0
  echo "Installing: ${missing[*]}" >&2
  ((EUID == 0)) || as_root=(sudo)
  "${as_root[@]}" apt-get update -qq >&2
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2
}

# build TARGET [CMAKE_OPTION...]. Standard output is left to the program that runs next.
build() {
  local target=$1
  shift
  install_missing "${build_packages[@]}"
  if [[ ! -f $build_dir/CMakeCache.txt ]]; then
    # Compiling a folder's files in batches takes a third of the time.
    set -- -G Ninja -DCMAKE_UNITY_BUILD=ON "$@"
  fi
  if (($#)) || [[ ! -f $build_dir/compile_commands.json ]]; then
    cmake -S "$root" -B "$build_dir" --log-level=WARNING "$@" >&2
  fi
  cmake --build "$build_dir" --target "$target" --parallel "$(nproc)" >&2
}

# build_sanitized TARGET. Builds with the sanitizers and libFuzzer's coverage, in a folder that becomes build_dir.
build_sanitized() {
  install_missing clang libclang-rt-dev librapidcheck-dev
  build_dir+=/sanitized
  CC=clang CXX=clang++ build "$1" -DGROTTO_FUZZ=ON
}
