#!/usr/bin/env bash
# Uses scripts/run in a checkout that has lived a little. A program of one line stands in for ours,
# which would take minutes to build this often.
set -euxo pipefail
source_dir=$(cd "$(dirname "$0")/.." && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
unset CXX CXXFLAGS

# write_program CHECKOUT WORD makes it print that word, and the compiler's WHO.
write_program() {
  printf '#include <cstdio>\n#ifndef WHO\n#define WHO ""\n#endif\nint main() { std::puts("%s" WHO); }\n' \
    "$2" >"$1/main.cpp"
}
# write_tool NAME puts the script on standard input into bin/.
write_tool() {
  mkdir -p bin
  cat <(echo '#!/bin/sh') - >"bin/$1"
  chmod +x "bin/$1"
}

mkdir original
cp -r "$source_dir"/{scripts,CMakePresets.json,.gitattributes} original
printf '%s\n' 'cmake_minimum_required(VERSION 3.22)' 'project(stand_in CXX)' \
  'add_executable(cardsteal main.cpp)' >original/CMakeLists.txt
write_program original first
git -C original init -q
git -C original add .
git -C original -c user.name=test -c user.email=test@example.invalid -c commit.gpgsign=false commit -qm copy
[[ $(original/scripts/run) == first ]]
[[ $(CMAKE_BUILD_PARALLEL_LEVEL=2 original/scripts/run 2>&1) == first ]] # It configures nothing.

cp -a original copy
write_program copy second
[[ $(copy/scripts/run) == second && $(original/scripts/run) == first ]]

mv copy 'moved away'
[[ $('moved away/scripts/run') == second ]]

write_tool other-compiler <<<'exec c++ -DWHO=\"-other\" "$@"'
[[ $(CXX=$work/bin/other-compiler original/scripts/run) == first-other ]]
[[ $(original/scripts/run) == first ]]
if CXX=no-such-compiler original/scripts/run; then exit 1; fi
[[ $(original/scripts/run) == first ]]

# dpkg knows of no package, and apt is busy the first time that it is asked for each step.
write_tool dpkg-query <<<'exit 1'
write_tool sudo <<<'exec "$@"'
write_tool apt-get <<'SCRIPT'
if mkdir "asked-to-$1"; then
  echo "E: ${APT_ERROR:-Could not get lock /var/lib/apt/lists/lock}" >&2
  exit 100
fi
echo "$1" >>steps
SCRIPT
git -c core.autocrlf=true clone -q original windows
[[ $(PATH=$work/bin:$PATH windows/scripts/run) == first && ! -e asked-to-update ]]

# An error that no package would fix installs nothing, and is not blamed on packages. Before it,
# CMake names the libraries' files as it finds them.
cp -a windows broken
rm -r broken/build
printf '%s\n' 'find_package('{fmt,nlohmann_json}' REQUIRED)' 'message(FATAL_ERROR "A typing error")' \
  >>broken/CMakeLists.txt
if PATH=$work/bin:$PATH broken/scripts/run 2>message; then exit 1; fi
grep 'Found nlohmann_json: .*Config.cmake' message
grep 'A typing error' message
if grep -e apt-get -e install message || [[ -e asked-to-update ]]; then exit 1; fi

write_tool cmake <<<'echo cmake version 3.9.6'
if PATH=$work/bin:$PATH broken/scripts/run 2>message; then exit 1; fi
grep 'CMake 3.22 or newer, and this is 3.9.6' message
grep 'environment.yml' message
if [[ -e asked-to-update ]]; then exit 1; fi
rm bin/cmake

# Each tool or library that is missing does start apt, also if CMake colours its errors.
find_no_tool='set(CMAKE_FIND_USE_SYSTEM_ENVIRONMENT_PATH OFF)\nset(CMAKE_FIND_USE_CMAKE_SYSTEM_PATH OFF)'
for lack in 'find_package(nlohmann_json REQUIRED NO_DEFAULT_PATH)' 'find_path(CARDSTEAL_UTFCPP none.h REQUIRED)' \
  "$find_no_tool" "find_program(CMAKE_MAKE_PROGRAM ninja)\n$find_no_tool"; do
  sed "1a $lack" original/CMakeLists.txt >broken/CMakeLists.txt
  for colour in 0 1; do
    if PATH=$work/bin:$PATH APT_ERROR='No network' CLICOLOR_FORCE=$colour broken/scripts/run 2>message; then exit 1; fi
    grep 'the build needs' message
    rm -r asked-to-*
  done
done

# Now the build needs a library, until apt has installed it.
printf '%s\n' "if(NOT EXISTS $work/steps)" 'find_package(fmt REQUIRED NO_DEFAULT_PATH)' 'endif()' \
  >>windows/CMakeLists.txt
rm -r windows/build
[[ $(PATH=$work/bin:$PATH windows/scripts/run) == first && $(xargs <steps) == 'update install' ]]

rm -r asked-to-update steps windows/build
[[ $(PATH=$work/bin:$PATH APT_ERROR='A source is dead' windows/scripts/run) == first && $(<steps) == install ]]

rm -r asked-to-* steps windows/build
if PATH=$work/bin:$PATH APT_ERROR='The disk is full' windows/scripts/run 2>message; then exit 1; fi
grep 'The disk is full' message
grep 'apt-get install.* libfmt-dev' message
grep 'environment.yml' message
