include(GoogleTest)

# Debian's prebuilt frameworks suit only its own compiler and library. GoogleTest comes as source
# too, but RapidCheck does not.
set(CARDSTEAL_GTEST_SOURCE "" CACHE PATH "Build GoogleTest from here, and leave out the properties")
if(CARDSTEAL_GTEST_SOURCE)
  set(framework ${CARDSTEAL_GTEST_SOURCE}/googletest ${CARDSTEAL_GTEST_SOURCE}/googlemock)
  add_library(gmock_main STATIC
    ${CARDSTEAL_GTEST_SOURCE}/googletest/src/gtest-all.cc
    ${CARDSTEAL_GTEST_SOURCE}/googlemock/src/gmock-all.cc
    ${CARDSTEAL_GTEST_SOURCE}/googlemock/src/gmock_main.cc)
  add_library(GTest::gmock_main ALIAS gmock_main)
  target_include_directories(gmock_main PRIVATE ${framework})
  list(TRANSFORM framework APPEND /include)
  target_include_directories(gmock_main SYSTEM PUBLIC ${framework})
  target_compile_options(gmock_main PRIVATE -w -O0)
else()
  find_package(GTest REQUIRED)
endif()

if(MINGW)
  add_link_options(-static)
endif()

# More optimisation takes longer to compile than it saves.
function(add_tests name)
  add_executable(${name} ${ARGN})
  target_compile_options(${name} PRIVATE -O1)
  target_link_libraries(${name} PRIVATE cardsteal_reader GTest::gmock_main)
  gtest_discover_tests(${name} DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 120
                       PROPERTIES ENVIRONMENT RC_PARAMS=seed=102 TIMEOUT 600)
endfunction()

if(CMAKE_CXX_FLAGS MATCHES -fsanitize=thread)
  add_tests(thread_tests threads_test.cpp)
  return()
endif()

add_tests(library_tests
  game_test.cpp nim_test.cpp reader_test.cpp rules_test.cpp search_test.cpp sheets_test.cpp
  threads_test.cpp totals_test.cpp values_test.cpp)
target_compile_definitions(library_tests PRIVATE CORPUS="${CMAKE_CURRENT_SOURCE_DIR}/corpus.txt")
if(NOT CARDSTEAL_GTEST_SOURCE)
  find_package(rapidcheck REQUIRED)
  target_sources(library_tests PRIVATE properties_test.cpp)
  target_link_libraries(library_tests PRIVATE rapidcheck rapidcheck_gtest)
endif()

# Programs that the tests run thousands of times, built as a contestant would build them.
function(add_solution name source)
  add_executable(${name} ${source})
  target_compile_options(${name} PRIVATE -fno-sanitize=all)
  target_link_options(${name} PRIVATE -fno-sanitize=all)
endfunction()
add_solution(contest_solution ../contest/solution.cpp)
add_solution(faulty solutions/faulty.cpp)
set_target_properties(contest_solution PROPERTIES CXX_STANDARD 17)

if(WIN32) # There windows_test.sh tests the program.
  return()
endif()

add_solution(batched solutions/batched.cpp)
add_solution(contest_margin ../contest/margin.cpp)
set_target_properties(contest_margin PROPERTIES CXX_STANDARD 17)
add_solution(contest_loop solutions/contest_loop.cpp)
add_solution(unusual solutions/unusual.cpp)
add_tests(program_tests
  program/batch_test.cpp program/cases_test.cpp program/check_test.cpp program/contest_test.cpp
  program/files_test.cpp program/play_test.cpp program/process.cpp program/runs_test.cpp
  program/saving_test.cpp program/solve_test.cpp program/table_test.cpp)
find_package(nlohmann_json REQUIRED)
target_link_libraries(program_tests PRIVATE nlohmann_json::nlohmann_json)
target_compile_definitions(program_tests PRIVATE PORTABLE=$<BOOL:${CARDSTEAL_PORTABLE}>
  PROGRAM_DIR="$<TARGET_FILE_DIR:cardsteal_program>" SOLUTION_DIR="$<TARGET_FILE_DIR:faulty>")
add_dependencies(program_tests cardsteal_program
  batched contest_loop contest_margin contest_solution faulty unusual)

if(CMAKE_CXX_FLAGS MATCHES -fsanitize)
  target_compile_options(cardsteal_reader PRIVATE -fsanitize=fuzzer-no-link)
  target_compile_options(cardsteal_text PRIVATE -fsanitize=fuzzer-no-link)
  add_executable(fuzz_text fuzz_text.cpp ../cli/sheet.cpp)
  target_compile_options(fuzz_text PRIVATE -fsanitize=fuzzer-no-link)
  target_link_libraries(fuzz_text PRIVATE cardsteal_reader -fsanitize=fuzzer)
  add_test(NAME Text.Fuzzed COMMAND fuzz_text -seed=102 -runs=150000 -max_len=200)
  set_tests_properties(Text.Fuzzed PROPERTIES COST 100) # The longest starts first.
elseif(NOT CARDSTEAL_PORTABLE)
  add_test(NAME Package.InstallsAndServesOtherProjects
           COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/package_test.sh ${PROJECT_BINARY_DIR})
  set_tests_properties(Package.InstallsAndServesOtherProjects
                       PROPERTIES ENVIRONMENT CXX=${CMAKE_CXX_COMPILER})
  add_test(NAME Checkout.AlwaysBuildsItself COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/checkout_test.sh)
endif()
