# shellcheck shell=bash
# Finds the tools that the scripts need, and installs those that are missing into .tools.
# Sourcing this moves to the root of the project.

cd "$(dirname "${BASH_SOURCE[0]}")/../.." || exit
tools=${PIGEONHOLE_TOOLS:-$PWD/.tools}
emscripten_version=4.0.9
CMAKE_BUILD_PARALLEL_LEVEL=${CMAKE_BUILD_PARALLEL_LEVEL:-$(getconf _NPROCESSORS_ONLN)}
export CMAKE_BUILD_PARALLEL_LEVEL

say() { echo "pigeonhole: $*" >&2; }
fail() {
  say "$@"
  exit 1
}
has() { command -v "$1" >/dev/null; }

# at_least WANTED TEXT: whether the first version number in TEXT is WANTED or later.
at_least() {
  local found
  found=$(grep -oE '[0-9]+(\.[0-9]+)+' <<<"$2" | head -n 1)
  [[ -n $found && $(printf '%s\n' "$1" "$found" | sort -V | head -n 1) == "$1" ]]
}

# conda_prefix NAME PACKAGE...: makes $tools/NAME from conda-forge, unless it is there. False without a conda.
conda_prefix() {
  local prefix=$tools/$1 conda
  shift
  [[ -d $prefix && ! -e $prefix.unfinished ]] && return
  conda=$(command -v micromamba || command -v mamba || command -v conda) || return
  say "installing $* into $prefix"
  mkdir -p "$tools"
  rm -rf "$prefix"
  touch "$prefix.unfinished"
  "$conda" create --yes --quiet --override-channels --channel conda-forge --prefix "$prefix" "$@" >&2 ||
    fail "could not install from conda-forge"
  rm "$prefix.unfinished"
}

# Emscripten, and the clang that comes with it. Catch2 and the linters are built for that clang.
use_pinned_compilers() {
  conda_prefix compilers emscripten=$emscripten_version nodejs=20 catch2=3.16.0 clang-tools=21 clang-format=21 \
    compiler-rt=21 libjpeg-turbo=3 libpng=1.6 shellcheck=0.11.0 || return
  # The binaryen that this Emscripten depends on cannot link its optimised output, nor share a prefix with one that can.
  conda_prefix binaryen binaryen=121 || return
  [[ $PATH == "$tools/compilers/bin:"* ]] || PATH=$tools/compilers/bin:$PATH
  export EM_BINARYEN_ROOT=$tools/binaryen EM_CACHE=$tools/em-cache CMAKE_PREFIX_PATH=$tools/compilers
  export CXX=${CXX:-clang++}
}

use_emsdk() {
  local emsdk=$tools/emsdk
  if [[ ! -f $emsdk/.emscripten ]]; then
    say "installing Emscripten $emscripten_version into $emsdk"
    rm -rf "$emsdk"
    git clone --quiet --depth 1 --branch $emscripten_version https://github.com/emscripten-core/emsdk.git "$emsdk" &&
      "$emsdk/emsdk" install $emscripten_version >&2 && "$emsdk/emsdk" activate $emscripten_version >&2 || return
  fi
  # shellcheck source=/dev/null
  EMSDK_QUIET=1 . "$emsdk/emsdk_env.sh"
}

emscripten_is_capable() {
  has em++ && at_least 4.0.0 "$(em++ --version 2>/dev/null)" &&
    [[ $("$(em-config BINARYEN_ROOT)/bin/wasm-opt" --help) == *bulk-memory-opt* ]]
}

use_emscripten() {
  # Once installed, the pinned tools stay in use, so that one build folder never meets two compilers.
  [[ ! -d $tools/compilers ]] && emscripten_is_capable && return
  use_pinned_compilers || use_emsdk || fail "install micromamba, or Emscripten 4 or later"
}

use_cmake() {
  if ! at_least 3.21 "$(cmake --version 2>/dev/null)" || ! { has ninja || has make; }; then
    conda_prefix cmake cmake=4.4.4 ninja=1.13.2 || fail "install CMake 3.21 or later, and Ninja or Make"
    PATH=$tools/cmake/bin:$PATH
  fi
  if has ninja; then export CMAKE_GENERATOR=${CMAKE_GENERATOR:-Ninja}; fi
}

# Optional. With it, a second checkout, such as the one that a git install makes, reuses the first one's objects.
use_ccache() {
  has ccache || { conda_prefix ccache ccache=4.14 && PATH=$PATH:$tools/ccache/bin; } || return 0
  export CCACHE_DIR=${CCACHE_DIR:-$tools/objects}
}

use_npm_packages() {
  at_least 20.19 "$(node --version 2>/dev/null)" || use_pinned_compilers || fail "install Node.js 20.19 or later"
  # Without scripts, because our own `prepare` would start another build.
  [[ node_modules/.package-lock.json -nt package-lock.json || -L node_modules ]] || npm ci --ignore-scripts >&2
  PATH=$PWD/node_modules/.bin:$PATH
}

# apt_install PACKAGE...: false unless this is root on a Debian-like system.
apt_install() {
  [[ $(id -u) == 0 ]] && has apt-get || return
  say "installing $*"
  apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$@" >/dev/null
}

use_qqwing() {
  has qqwing || apt_install qqwing || say "install qqwing to compare answers with it; those tests are skipped"
}

use_browsers() {
  local missing=()
  # The tests prefer this build of Chromium, in which they run faster. Not every system offers it.
  [[ -n ${CHROMIUM:-} ]] || has chromium-headless-shell || apt_install chromium-headless-shell || true
  [[ -n ${CHROMIUM:-} ]] || has chromium-headless-shell || has chromium || has chromium-browser || has google-chrome ||
    missing+=(chromium)
  [[ -n ${FIREFOX:-} ]] || has firefox-esr || has firefox || missing+=(firefox-esr)
  has WebKitWebDriver || missing+=(webkit2gtk-driver)
  has xvfb-run && has xauth || missing+=(xvfb xauth)
  [[ -n $(fc-list :lang=zh 2>/dev/null) ]] || missing+=(fonts-noto-cjk)
  ((${#missing[@]} == 0)) || apt_install "${missing[@]}" && return
  if [[ ${missing[0]} == chromium ]]; then
    export PLAYWRIGHT_BROWSERS_PATH=$tools/browsers
    playwright-core install --no-shell chromium >&2 || fail "install chromium, or set CHROMIUM to a browser's path"
    CHROMIUM=$(node --print "require('playwright-core').chromium.executablePath()")
    export CHROMIUM
    missing=("${missing[@]:1}")
  fi
  ((${#missing[@]} == 0)) || say "for every browser test to run, install ${missing[*]}"
}
