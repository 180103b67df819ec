# shellcheck shell=bash
# Shared by the scripts. Nothing here reads standard input or writes standard output, which
# belong to the program.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

say() { printf 'cardsteal: %s\n' "$*" >&2; }

# require [COMMAND:]PACKAGE... installs the Debian packages that are missing. One with a COMMAND
# is not missed if that command is on the PATH.
require() {
  local item
  local -a missing=() sudo=()
  for item in "$@"; do
    if [[ $item == *:* ]] && command -v "${item%%:*}" >/dev/null; then continue; fi
    if [[ $(dpkg-query -W -f '${db:Status-Status}' "${item#*:}" 2>/dev/null) != installed ]]; then
      missing+=("${item#*:}")
    fi
  done
  if ((${#missing[@]} == 0)); then return; fi
  if ! command -v apt-get >/dev/null; then
    say "this needs your system's equivalents of these Debian packages: ${missing[*]}"
    return
  fi
  if ((EUID != 0)); then sudo=(sudo); fi
  say "installing ${missing[*]}${sudo[*]:+ through sudo}"
  "${sudo[@]}" apt-get update -qq </dev/null >&2
  quietly "${sudo[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -y --no-install-recommends "${missing[@]}"
}

require_compiler() {
  require c++:g++ cmake:cmake ninja:ninja-build libcli11-dev libfmt-dev nlohmann-json3-dev
}

# The page's tests and linters, at the versions in package-lock.json.
require_node_modules() {
  require node:nodejs npm:npm
  if [[ $root/node_modules/.package-lock.json -nt $root/package-lock.json ]]; then return; fi
  say "installing the packages of package.json in $root/node_modules"
  quietly npm ci --prefix "$root"
}

# quietly COMMAND... shows the command's output only if it fails.
quietly() {
  local output
  if ! output=$("$@" 2>&1 </dev/null); then
    printf '%s\n' "$output" >&2
    say "this step failed: $*"
    exit 2
  fi
}

# build PRESET [WRAPPER] brings build/PRESET up to date. WRAPPER runs the configure step.
build() {
  local directory=$root/build/$1 settings
  mkdir -p "$directory"
  {
    flock 9 # Two runs in one pipeline must not build at once.
    settings=$(cat "$root/CMakePresets.json" && echo "${CXXFLAGS:-}")
    if [[ ! -f $directory/settings || $(<"$directory/settings") != "$settings" ]]; then
      require_compiler
      say "building in $directory; this takes a while, once"
      quietly ${2:+"$2"} cmake -S "$root" --preset "$1"
      echo "$settings" >"$directory/settings"
    fi
    quietly cmake --build "$directory"
  } 9>"$directory/.lock"
}

run_tests() {
  ctest --test-dir "$root/build/$1" --output-on-failure --no-tests=error -j "$(nproc)"
}
