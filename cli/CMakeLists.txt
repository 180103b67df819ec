find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)

add_executable(cardsteal_program
  analyze.cpp arguments.cpp cases.cpp check.cpp console.cpp contest.cpp explain.cpp main.cpp
  play.cpp progress.cpp solve.cpp views.cpp
  judge/diagnosis.cpp judge/file_set.cpp judge/pool.cpp judge/problem.cpp judge/runner.cpp)
set_target_properties(cardsteal_program PROPERTIES
  OUTPUT_NAME cardsteal RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_compile_definitions(cardsteal_program PRIVATE CARDSTEAL_VERSION="${PROJECT_VERSION}")
target_link_libraries(cardsteal_program PRIVATE
  cardsteal_text CLI11::CLI11 fmt::fmt-header-only nlohmann_json::nlohmann_json)

# Some systems ship no static C library, and the sanitizers allow none.
include(CheckLinkerFlag)
check_linker_flag(CXX -static CARDSTEAL_STATIC_WORKS)
if(CARDSTEAL_STATIC AND CARDSTEAL_STATIC_WORKS)
  target_link_options(cardsteal_program PRIVATE -static)
endif()

install(TARGETS cardsteal_program)
