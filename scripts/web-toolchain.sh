# shellcheck shell=bash
# What compiles the library to WebAssembly: Emscripten, and GMP built with it. Both are made once,
# and kept outside the checkout.
emscripten_version=4.0.9
cache=${BOYI_WEB_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/boyi/web}
emscripten=$cache/emscripten-$emscripten_version
gmp=$cache/gmp-for-$emscripten_version

fail() {
  echo "$*" >&2
  exit 1
}

# quietly COMMAND...: shows its output only if it fails.
quietly() {
  local log
  log=$("$@" 2>&1 </dev/null) || fail "$(tail -n 60 <<<"$log")"
}

# install_from_conda PACKAGE FOLDER
install_from_conda() {
  [[ -f $2/complete ]] && return
  local conda
  conda=$(find_conda) || fail "This needs $1 from conda-forge. Install micromamba, mamba or conda."
  rm -rf "$2"
  quietly "$conda" create --yes --quiet --prefix "$2" --override-channels --channel conda-forge "$1"
  touch "$2/complete"
}

install_emscripten() {
  [[ -f $emscripten/complete ]] ||
    echo "Installing Emscripten in $cache. This happens once, and takes 2 GB." >&2
  install_from_conda "emscripten=$emscripten_version" "$emscripten"
}

# Leaves Debian's source of GMP in the current folder. The lists of sources are private to this
# folder, so the system's own need no deb-src line and stay as they are.
download_gmp() {
  command -v apt-get >/dev/null ||
    fail "The page needs the source of GMP 6. Set BOYI_GMP_SOURCE to its archive."
  # shellcheck disable=SC2016
  apt-get indextargets --no-release-info --format 'deb-src $(REPO_URI) $(RELEASE) main' \
    'Created-By: Packages' 'Component: main' | grep -E '/(debian|ubuntu)/ ' | sort -u >sources.list
  mkdir -p lists/partial no-parts
  local private=(-o "Dir::Etc::SourceList=$PWD/sources.list" -o "Dir::Etc::SourceParts=$PWD/no-parts"
    -o "Dir::State::Lists=$PWD/lists" -o "Dir::Cache=$PWD")
  # One broken source need not stop the others.
  apt-get "${private[@]}" update -qq >/dev/null 2>&1 </dev/null || true
  quietly apt-get "${private[@]}" source --download-only gmp
}

# GMP's configure links hundreds of small programs, and its make compiles hundreds of small files.
# Most of emcc's time for one goes to Python and Node, so here Emscripten's clang is called directly.
build_gmp() (
  [[ -f $gmp/complete ]] && return
  echo "Building GMP for WebAssembly. This happens once, and takes two minutes." >&2
  rm -rf "$gmp"
  mkdir -p "$gmp"/{work/source,include,lib}
  cd "$gmp/work" || exit
  [[ ${BOYI_GMP_SOURCE:-} ]] || download_gmp
  tar -xf "${BOYI_GMP_SOURCE:-$(echo gmp_*.orig.tar.*)}" -C source --strip-components=1
  cd source || exit
  # Debian leaves the manual out.
  mkdir -p doc && touch doc/Makefile.in
  local sysroot=$emscripten/lib/emscripten-$emscripten_version/cache/sysroot
  local clang="$emscripten/bin/clang --no-default-config --target=wasm32-unknown-emscripten --sysroot=$sysroot"
  local link="-nostdlib -Wl,--no-entry,--export-all -L$sysroot/lib/wasm32-emscripten"
  # WebAssembly has 32-bit pointers, but 64-bit arithmetic: so the limbs are long long.
  quietly ./configure --host=none limb=longlong --disable-assembly --disable-shared \
    CC="$clang -std=gnu17 $link -lc-debug -lcompiler_rt -ldlmalloc-debug -w" CFLAGS=-O0 \
    CC_FOR_BUILD=gcc AR="$emscripten/bin/llvm-ar" NM="$emscripten/bin/llvm-nm" \
    RANLIB="$emscripten/bin/llvm-ranlib"
  # The library uses GMP's integers only.
  quietly make -j "$jobs" CC="$clang -std=gnu17 -w" CFLAGS=-O2 SUBDIRS="mpn mpz rand" \
    MPF_OBJECTS= MPQ_OBJECTS= PRINTF_OBJECTS= SCANF_OBJECTS=
  cp gmp.h gmpxx.h "$gmp/include"
  cp .libs/libgmp.a "$gmp/lib"
  cp COPYING.LESSERv3 COPYINGv3 "$gmp"
  rm -rf "$gmp/work"
  touch "$gmp/complete"
)
