# shellcheck shell=bash
# What the scripts share: installing packages and building. All chatter goes to standard error,
# and standard input is left for the program.
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
build_packages=(g++ cmake ninja-build libgmp-dev libfmt-dev libhwy-dev libcli11-dev nlohmann-json3-dev
  libutfcpp-dev liblemon-dev pkg-config libcairo2-dev libpango1.0-dev fonts-dejavu-core fonts-wqy-microhei)

# need PACKAGE...: installs those that are missing, where there is apt.
need() {
  command -v dpkg-query >/dev/null && command -v apt-get >/dev/null || return 0
  local package missing=() as_root=()
  for package in "$@"; do
    [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed* ]] ||
      missing+=("$package")
  done
  ((${#missing[@]})) || return 0
  echo "boyi needs these packages, and will install them: ${missing[*]}" >&2
  ((EUID == 0)) || as_root=(sudo)
  # A broken source of other packages need not stop these.
  "${as_root[@]}" apt-get update -qq >&2 </dev/null || true
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2 </dev/null || {
    echo "That failed. As root, run: apt-get install ${missing[*]}" >&2
    exit 1
  }
}

# configure [CMAKE_OPTION...]
configure() {
  local log
  log=$(cd "$root" && cmake --preset release "$@" 2>&1 </dev/null) && return
  cat >&2 <<TEXT
$log

boyi needs g++ 12, CMake 3.21, Ninja, GMP, fmt 9.1, Highway 1.0.3, CLI11 2.1, nlohmann-json 3.11,
utfcpp, LEMON, Cairo, Pango and a font, or later versions. It is tested on Debian 12; see docs/install.md.
TEXT
  exit 1
}

# need_python REQUIREMENT...: installs them in the environment build/venv.
need_python() {
  need python3 python3-venv python3-dev
  [[ -x $root/build/venv/bin/pip ]] || python3 -m venv "$root/build/venv"
  "$root/build/venv/bin/pip" install --quiet --disable-pip-version-check "$@" >&2 </dev/null
}
module_requirements=(nanobind==3.1.0 numpy==2.4.6)
# With these options a build has the target boyi_python, which python/ in its folder then holds.
module_options=(-DBOYI_PYTHON=ON "-DPython_EXECUTABLE=$root/build/venv/bin/python")

# find_conda: prints a program that installs packages from conda-forge, or fails.
find_conda() { command -v micromamba || command -v mamba || command -v conda; }

# find_lean: prints the path of Lean 4, or fails. Only tests need it. If LEAN names none, it is
# installed once, outside the checkout.
find_lean() {
  local version=4.33.0 conda
  local prefix=${XDG_CACHE_HOME:-$HOME/.cache}/boyi/lean-$version
  [[ -v LEAN ]] && { command -v "$LEAN"; return; }
  if [[ ! -f $prefix/complete ]]; then
    conda=$(find_conda) || return
    echo "Installing Lean $version in $prefix. This happens once, and takes 4 GB; LEAN= skips it." >&2
    rm -rf "$prefix"
    "$conda" create --yes --quiet --prefix "$prefix" --override-channels --channel conda-forge \
      "lean4=$version" >&2 </dev/null || return
    touch "$prefix/complete"
  fi
  echo "$prefix/bin/lean"
}

# build TARGET: says nothing if it is up to date.
build() {
  [[ -f $root/build/release/build.ninja ]] || configure
  cmake --build "$root/build/release" --target "$1" </dev/null |
    sed -E '/^ninja: no work to do|Re-checking globbed directories/d' >&2
}
