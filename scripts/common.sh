# shellcheck shell=bash
# Shared by the scripts. Nothing here reads standard input or writes standard output, which
# belong to the program. It keeps to bash 3.2 and to the tools that macOS has.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

say() { printf 'cardsteal: %s\n' "$*" >&2; }

has() { command -v "$1" >/dev/null; }

cores() { nproc 2>/dev/null || getconf _NPROCESSORS_ONLN; }

homebrew_name() {
  case $1 in
    g++) echo gcc ;;
    g++-mingw-w64-*) echo mingw-w64 ;;
    ninja-build) echo ninja ;;
    nlohmann-json3-dev) echo nlohmann-json ;;
    libutfcpp-dev) echo utf8cpp ;;
    lib*-dev) echo "${1:3:${#1}-7}" ;;
    *) echo "$1" ;;
  esac
}

# apt_get ARGUMENT... waits up to ten minutes for another apt, as on a machine that has just started.
# apt's own option for that covers only one of its three locks.
apt_get() {
  local output tries=0
  local -a command=(env LC_ALL=C DEBIAN_FRONTEND=noninteractive apt-get "$@")
  if ((EUID != 0)); then command=(sudo "${command[@]}"); fi
  until output=$("${command[@]}" 2>&1 </dev/null); do
    if [[ $output != *'Could not get lock'* ]] || ((++tries > 300)); then fail "$output" apt-get "$@"; fi
    if ((tries == 1)); then say 'waiting for another apt to finish'; fi
    sleep 2
  done
}

# missing [COMMAND:]PACKAGE... prints the Debian packages that are not installed. One with a COMMAND
# is not missed if that command is on the PATH.
missing() {
  local item
  for item in "$@"; do
    if [[ $item == *:* ]] && has "${item%%:*}"; then continue; fi
    if [[ $(dpkg-query -W -f '${db:Status-Status}' "${item#*:}" 2>/dev/null) != installed ]]; then
      echo "${item#*:}"
    fi
  done
}

# require [COMMAND:]PACKAGE... installs those that are missing, or names them where it cannot.
require() {
  local package
  local -a packages=() formulae=()
  for package in $(missing "$@"); do
    packages+=("$package")
    formulae+=("$(homebrew_name "$package")")
  done
  if ((${#packages[@]} == 0)); then return; fi
  if [[ $(uname) == Darwin ]]; then
    say "this needs these from Homebrew, unless you have them: brew install ${formulae[*]}"
  elif ! has apt-get; then
    say "this needs your system's equivalents of these Debian packages: ${packages[*]}"
  elif ((EUID != 0)) && ! { has sudo && say "asking sudo to install ${packages[*]}" && sudo true; }; then
    say "this needs these Debian packages, which root can install: apt-get install ${packages[*]}"
  else
    say "installing ${packages[*]}"
    (apt_get update) || say "going on with those of apt's sources that could be read"
    apt_get install -y --no-install-recommends "${packages[@]}"
  fi
}

# The tests and the benchmark use /proc and more, and Homebrew has no RapidCheck.
require_linux() {
  if [[ $(uname) == Linux ]]; then return; fi
  say "$0 needs Linux"
  exit 2
}

require_test_tools() {
  require libgtest-dev libgmock-dev librapidcheck-dev git:git file:file setfacl:acl strace:strace
}

# Ubuntu's chromium may be a stub for a snap, so a browser counts only if it answers.
find_browser() {
  local name
  for name in ${CHROMIUM:+"$CHROMIUM"} chromium-headless-shell chromium google-chrome chromium-browser; do
    if [[ $("$name" --version 2>/dev/null </dev/null) == *Chrom* ]]; then
      CHROMIUM=$(command -v "$name")
      export CHROMIUM
      return
    fi
  done
  return 1
}

# Node, a browser, and the packages of package-lock.json. It exits if it cannot get them all.
require_page_tools() {
  local lacks=''
  (require node:nodejs npm:npm fonts-dejavu-core) || true
  if ! find_browser && ! grep -qsi ubuntu /etc/os-release; then (require chromium-headless-shell) || true; fi
  find_browser || lacks='Chromium or Chrome, on the PATH or named by CHROMIUM (a snap stub is none)'
  if ! has npm || ! node -e 'process.exit(+(parseInt(process.versions.node) < 18))' 2>/dev/null; then
    lacks="${lacks:+$lacks; and }Node 18 or newer with npm (found: $(node -v 2>/dev/null || echo none))"
  fi
  if [[ $lacks ]]; then
    say "the page was not tested. That needs $lacks"
    exit 2
  fi
  if [[ $root/node_modules/.package-lock.json -nt $root/package-lock.json ]]; then return; fi
  say "installing the packages of package.json in $root/node_modules"
  quietly npm ci --prefix "$root"
}

# fail OUTPUT COMMAND...
fail() {
  printf '%s\n' "$1" >&2
  say "this step failed: ${*:2}"
  exit 2
}

# quietly COMMAND... shows the command's output only if it fails.
quietly() {
  local output
  output=$("$@" 2>&1 </dev/null) || fail "$output" "$@"
}

# settings COMMAND... prints all that CMake reads once and then keeps in its cache: where the source
# is, how it is configured, and the environment's choice of tools.
settings() {
  local name
  echo "$root $*"
  command -v c++ cmake ninja || true
  for name in CXX CXXFLAGS LDFLAGS ${!CMAKE_*}; do
    case $name in
      *_PARALLEL_LEVEL | CMAKE_NO_VERBOSE | CMAKE_INSTALL_MODE) ;; # These are read on each use.
      *) echo "$name=${!name:-}" ;;
    esac
  done
  cat "$root"/{CMakePresets.json,scripts/common.sh}
}

# configure PRESET [COMMAND...] starts build/PRESET afresh, with COMMAND or else cmake.
configure() {
  rm -rf "$root/build/$1"/{settings,CMakeCache.txt,CMakeFiles}
  if (($# == 1)); then set -- "$1" cmake; fi
  "${@:2}" -S "$root" --preset "$1" 2>&1 </dev/null
}

# needs_a_package OUTPUT tells from CMake's output whether a tool or a library of the build is missing.
# They may come from anywhere, so only CMake knows. Only its errors count, with their indented lines,
# because it names the same files when it has found them. The environment may force colour on them.
needs_a_package() {
  if ! has cmake; then return 0; fi
  case $(awk '{ gsub(/\033\[[0-9;]*m/, "") } /^[^ ]/ { is_error = /^CMake Error/ } is_error' <<<"$1") in
    *'corresponding to "Ninja"'* | *'No CMAKE_CXX_COMPILER could be found'*) ;;
    *fmtConfig.cmake* | *nlohmann_jsonConfig.cmake*) ;;
    *'Could not find CARDSTEAL_UTFCPP'* | *'Could not find CARDSTEAL_'*_HEADERS*) ;;
    *) return 1 ;;
  esac
}

through_conda='micromamba create -y -f environment.yml
                                and then put this before each command: micromamba run -n cardsteal'

# An older CMake would only complain of our presets, and apt has no newer one.
refuse_old_cmake() {
  local version major minor
  if ! has cmake; then return; fi
  version=$(cmake --version </dev/null | awk 'NR == 1 { print $3 }')
  IFS=. read -r major minor _ <<<"$version"
  if ((major > 3 || (major == 3 && minor >= 22))); then return; fi
  say "the build needs CMake 3.22 or newer, and this is $version. You can get all that it needs
  anywhere, from conda-forge:   $through_conda"
  exit 2
}

configure_or_install() {
  local output
  local -a needs=(c++:g++ cmake:cmake ninja:ninja-build libfmt-dev nlohmann-json3-dev libutfcpp-dev)
  refuse_old_cmake
  if output=$(configure "$@"); then return; fi
  if needs_a_package "$output"; then
    (require "${needs[@]}") || true
    refuse_old_cmake
    if output=$(configure "$@"); then return; fi
  fi
  if ! needs_a_package "$output" || [[ -z $(missing "${needs[@]}") ]]; then
    fail "$output" cmake --preset "$1"
  fi
  printf '%s\n' "$output" >&2
  say "the build needs what CMake names above. There are two ways to get all that it needs:
  as root on Debian or Ubuntu:  apt-get install $(missing "${needs[@]}" | xargs)
  anywhere, from conda-forge:   $through_conda"
  exit 2
}

# build PRESET [COMMAND...] brings build/PRESET up to date. If the settings have changed, it is
# configured afresh.
build() {
  local directory=$root/build/$1
  mkdir -p "$directory"
  {
    if has flock; then flock 9; fi # Two runs in one pipeline must not build at once.
    if [[ ! -f $directory/settings || $(<"$directory/settings") != "$(settings "$@")" ]]; then
      say "building in $directory; this takes a while, once"
      configure_or_install "$@"
      settings "$@" >"$directory/settings"
    fi
    quietly cmake --build "$directory"
  } 9>"$directory/.lock"
}

# run_tests PRESET [OPTION...] runs one test more than there are cores, since some only wait.
run_tests() {
  ctest --test-dir "$root/build/$1" --output-on-failure --no-tests=error -j $(($(cores) + 1)) "${@:2}"
}
