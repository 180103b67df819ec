find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
include(GoogleTest)

# Programs that the tests run thousands of times, built as a contestant would build them.
function(add_solution name source)
  add_executable(${name} ${source})
  target_compile_options(${name} PRIVATE -fno-sanitize=all)
  target_link_options(${name} PRIVATE -fno-sanitize=all)
endfunction()
add_solution(contest_solution ../contest/solution.cpp)
add_solution(contest_loop solutions/contest_loop.cpp)
add_solution(faulty solutions/faulty.cpp)
set_target_properties(contest_solution PROPERTIES CXX_STANDARD 17)

add_executable(tests
  game_test.cpp nim_test.cpp reader_test.cpp rules_test.cpp search_test.cpp values_test.cpp
  properties_test.cpp threads_test.cpp
  program/cases_test.cpp program/check_test.cpp program/contest_test.cpp program/play_test.cpp
  program/process.cpp program/solve_test.cpp)
find_package(nlohmann_json REQUIRED)
target_link_libraries(tests PRIVATE
  cardsteal_text GTest::gmock_main rapidcheck rapidcheck_gtest nlohmann_json::nlohmann_json)
target_compile_definitions(tests PRIVATE
  PROGRAM_DIR="$<TARGET_FILE_DIR:cardsteal_program>" SOLUTION_DIR="$<TARGET_FILE_DIR:faulty>")
target_compile_options(tests PRIVATE -O1) # More takes longer to compile than it saves.
add_dependencies(tests cardsteal_program contest_solution contest_loop faulty)
gtest_discover_tests(tests PROPERTIES ENVIRONMENT RC_PARAMS=seed=102 TIMEOUT 600)

if(CMAKE_CXX_FLAGS MATCHES -fsanitize)
  target_compile_options(cardsteal_text PRIVATE -fsanitize=fuzzer-no-link)
  add_executable(fuzz_reader fuzz_reader.cpp)
  target_link_libraries(fuzz_reader PRIVATE cardsteal_text -fsanitize=fuzzer)
  add_test(NAME Reader.Fuzzed COMMAND fuzz_reader -seed=102 -runs=150000 -max_len=200)
else()
  add_test(NAME Package.InstallsAndServesOtherProjects
           COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/package_test.sh ${PROJECT_BINARY_DIR})
endif()
