cmake_minimum_required(VERSION 3.22)
project(cardsteal VERSION 1.7.0 LANGUAGES CXX
        DESCRIPTION "Exact solver for the card game of yukicoder No.102")

option(CARDSTEAL_PROGRAM "Build the program as well as the library" ${PROJECT_IS_TOP_LEVEL})
option(CARDSTEAL_INSTALL "Install and export the library" ${PROJECT_IS_TOP_LEVEL})
option(CARDSTEAL_TESTS "Build the tests" OFF)
option(CARDSTEAL_STATIC "Link the program statically, which halves its start-up" ON)
option(CARDSTEAL_PORTABLE "On Linux too, watch processes with POSIX alone, as on macOS" OFF)

if(PROJECT_IS_TOP_LEVEL)
  if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
  endif()
  # Most of a file's time goes to the headers that all of them read.
  option(CMAKE_UNITY_BUILD "Compile each target as one file" ON)
  set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)
  set(CMAKE_CXX_STANDARD 20)
  set(CMAKE_CXX_EXTENSIONS OFF)
  set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
  add_compile_options(-Wall -Wextra -Wpedantic -Wconversion -Wsign-conversion -Wshadow)
endif()

include(GNUInstallDirs)

add_library(cardsteal STATIC
  src/game.cpp src/position.cpp src/rules.cpp src/solver.cpp
  src/search/handicap_search.cpp src/search/many_games.cpp src/search/need_search.cpp
  src/search/plan.cpp src/search/search.cpp src/search/side_by_side.cpp src/search/sweep.cpp
  src/search/totals_search.cpp)
add_library(cardsteal::cardsteal ALIAS cardsteal)
target_compile_features(cardsteal PUBLIC cxx_std_20)
target_include_directories(cardsteal PUBLIC
  $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
target_include_directories(cardsteal PRIVATE ${PROJECT_SOURCE_DIR})
set_target_properties(cardsteal PROPERTIES POSITION_INDEPENDENT_CODE ON)
# A project that fetches us and names no build type would get searches many times as slow. An -O of
# its own still holds: the last one counts, and only those of CMAKE_CXX_FLAGS would stand before ours.
if(NOT CMAKE_CXX_FLAGS MATCHES "(^| )-O")
  target_compile_options(cardsteal BEFORE PRIVATE $<$<CONFIG:>:-O3>)
endif()
if(MINGW AND CMAKE_CXX_COMPILER_ID STREQUAL GNU)
  # There GCC does not align the stack for the AVX2 vectors that it spills (GCC bug 54412).
  target_compile_options(cardsteal PRIVATE -Wa,-muse-unaligned-vector-move)
endif()
if(NOT EMSCRIPTEN)
  find_package(Threads REQUIRED)
  target_link_libraries(cardsteal PRIVATE Threads::Threads)
endif()

if(CARDSTEAL_PROGRAM OR CARDSTEAL_TESTS) # The library alone needs no other.
  add_library(cardsteal_text STATIC
    text/cells.cpp text/lines.cpp text/phrases.cpp text/unicode.cpp text/values.cpp)
  # Headers alone, in a directory of their own, so the host's copy serves the page and Windows too.
  # The copy beside the compiler comes first, as in a conda environment.
  get_filename_component(beside_compiler ${CMAKE_CXX_COMPILER}/../../include ABSOLUTE)
  find_path(CARDSTEAL_UTFCPP utf8.h REQUIRED PATH_SUFFIXES utf8cpp NO_CMAKE_FIND_ROOT_PATH
            HINTS ${beside_compiler}
            PATHS /usr/include /opt/homebrew/include /usr/local/include)
  target_include_directories(cardsteal_text SYSTEM PRIVATE ${CARDSTEAL_UTFCPP})
  target_include_directories(cardsteal_text PUBLIC ${PROJECT_SOURCE_DIR})
  target_link_libraries(cardsteal_text PUBLIC cardsteal)
  if(NOT EMSCRIPTEN) # The page reads no file, so the reader may use the ranges algorithms.
    add_library(cardsteal_reader STATIC
      reader/games.cpp reader/layout.cpp reader/names.cpp reader/refusals.cpp reader/titles.cpp)
    target_link_libraries(cardsteal_reader PUBLIC cardsteal_text)
  endif()
endif()

if(EMSCRIPTEN AND PROJECT_IS_TOP_LEVEL)
  add_subdirectory(web)
elseif(CARDSTEAL_PROGRAM)
  add_subdirectory(cli)
endif()
if(CARDSTEAL_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
if(CARDSTEAL_INSTALL)
  include(cmake/package.cmake)
endif()
