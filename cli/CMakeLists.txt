include(${PROJECT_SOURCE_DIR}/cmake/libraries.cmake)

if(WIN32)
  set(system windows/process.cpp windows/saving.cpp windows/shell.cpp windows/system.cpp)
else()
  set(system
    posix/access_list.cpp posix/process.cpp posix/saving.cpp posix/shell.cpp posix/system.cpp)
  if(CMAKE_SYSTEM_NAME STREQUAL Linux AND NOT CARDSTEAL_PORTABLE)
    list(APPEND system posix/linux.cpp)
  else()
    list(APPEND system posix/portable.cpp)
  endif()
endif()
list(TRANSFORM system PREPEND ../os/)
set(commands
  analyze.cpp answer.cpp cases.cpp check.cpp contest.cpp explain.cpp play.cpp solve.cpp table.cpp)
list(TRANSFORM commands PREPEND commands/)
set(judge advice.cpp mistakes.cpp problem.cpp run.cpp runner.cpp shrink.cpp test_set.cpp trial.cpp)
list(TRANSFORM judge PREPEND ../judge/)

# One target, so that fmt and the standard headers are compiled once. The system's headers come
# last, where their macros meet none of our names.
add_executable(cardsteal_program
  arguments.cpp console.cpp files.cpp game_queue.cpp main.cpp options.cpp progress.cpp report.cpp
  sheet.cpp table_answers.cpp views.cpp
  ${commands} ${judge} ${system})
set_target_properties(cardsteal_program PROPERTIES
  OUTPUT_NAME cardsteal RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_compile_definitions(cardsteal_program PRIVATE CARDSTEAL_VERSION="${PROJECT_VERSION}")
target_link_libraries(cardsteal_program PRIVATE cardsteal_reader cardsteal_libraries)
# The library and the reader do the heavy work. More here would only make the first build longer.
target_compile_options(cardsteal_program PRIVATE $<$<CONFIG:Release>:-O1>)

# Some systems ship no static C library, and the sanitizers allow none.
include(CheckLinkerFlag)
check_linker_flag(CXX -static CARDSTEAL_STATIC_WORKS)
if(CARDSTEAL_STATIC AND CARDSTEAL_STATIC_WORKS)
  set(static ON)
  target_link_options(cardsteal_program PRIVATE -static $<$<AND:$<BOOL:${MINGW}>,$<CONFIG:Release>>:-s>)
endif()

include(${PROJECT_SOURCE_DIR}/cmake/notices.cmake)
install(TARGETS cardsteal_program)
