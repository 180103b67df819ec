#!/usr/bin/env bash
# Uses the build in $1 from outside: installed, from both packages, and from another CMake
# project, which compiles the example in docs/library.md.
set -euxo pipefail
source_dir=$(cd "$(dirname "$0")/.." && pwd)
build_dir=$1
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
unset CMAKE_BUILD_TYPE

cmake --install "$build_dir" --prefix installed
cpack --config "$build_dir/CPackConfig.cmake" -B packages -G TGZ
tar xf packages/*.tar.gz
if command -v dpkg-deb; then
  cpack --config "$build_dir/CPackConfig.cmake" -B packages -G DEB
  dpkg-deb --extract packages/*.deb .
  [[ $(usr/bin/cardsteal 1 1 1 1) == Jiro ]]
  grep -q 'Nemanja Trifunovic' usr/share/doc/cardsteal/NOTICES.txt
  grep -q 'Niels Lohmann' usr/share/doc/cardsteal/NOTICES.txt
  if command -v lintian; then lintian --allow-root --fail-on error packages/*.deb; fi
fi
for program in installed/bin/cardsteal cardsteal-*/bin/cardsteal; do
  [[ $(echo 1 2 3 2 | "$program") == Taro ]]
  [[ -f packages/$("$program" --version | tr ' ' -)-Linux.tar.gz ]]
done

mkdir repository user
cp -r "$source_dir"/{CMakeLists.txt,cmake,include,src} repository
git -C repository init -q -b main
git -C repository add .
git -C repository -c user.name=test -c user.email=test@example.invalid -c commit.gpgsign=false \
  commit -qm copy

# block LANGUAGE prints that block of the library's manual.
block() { awk -v fence="\`\`\`$1" '/^```/ { on = $0 == fence; next } on' "$source_dir/docs/library.md"; }
block cpp >user/main.cpp
cat >user/CMakeLists.txt <<EOF
cmake_minimum_required(VERSION 3.22)
project(user CXX)
add_compile_options(\${OPTIONS})
if(FETCH)
  include(FetchContent)
  FetchContent_Declare(cardsteal GIT_REPOSITORY "file://$work/repository" GIT_TAG main)
  FetchContent_MakeAvailable(cardsteal)
else()
  find_package(cardsteal 1.0 REQUIRED)
endif()
add_executable(user main.cpp)
target_link_libraries(user PRIVATE cardsteal::cardsteal)
if(CARDSTEAL_INSTALL)
  add_library(theirs STATIC main.cpp)
  target_link_libraries(theirs PRIVATE cardsteal::cardsteal)
  install(TARGETS theirs EXPORT theirs)
  install(EXPORT theirs DESTINATION lib)
endif()
EOF
for fetch in OFF ON; do
  cmake -S user -B "fetch-$fetch" -G Ninja -DFETCH=$fetch -DCMAKE_CXX_FLAGS=-O0 -DCMAKE_PREFIX_PATH="$work/installed" \
    -DCMAKE_DISABLE_FIND_PACKAGE_{fmt,nlohmann_json,GTest,rapidcheck}=ON
  cmake --build "fetch-$fetch"
  diff <("fetch-$fetch/user") <(block text)
done

# optimisation [OPTION...] prints the -O that counts for the library in that project.
optimisation() {
  cmake -S user -B fetch-ON "$@" >&2
  ninja -C fetch-ON -t commands cardsteal | grep -e "-c .*sweep.cpp" | grep -oe ' -O.' | tail -n 1
}
[[ $(optimisation) == ' -O0' ]]
[[ $(optimisation -DCMAKE_CXX_FLAGS=) == ' -O3' ]]
[[ $(optimisation -DOPTIONS=-O1) == ' -O1' ]]
cmake -S user -B fetch-ON -DCARDSTEAL_INSTALL=ON # It fails if the export cannot be written.
