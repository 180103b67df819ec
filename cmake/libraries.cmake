# The program's two libraries, as the target cardsteal_libraries. Both are used as headers alone.
# CARDSTEAL_fmt_HEADERS and CARDSTEAL_nlohmann_HEADERS say where they were found.
add_library(cardsteal_libraries INTERFACE)

if(CMAKE_CROSSCOMPILING AND MINGW)
  # The host's copies serve, but not from their own directory, which holds its C library too.
  set(borrowed ${PROJECT_BINARY_DIR}/borrowed)
  file(MAKE_DIRECTORY ${borrowed})
  foreach(header fmt/format.h nlohmann/json.hpp)
    get_filename_component(directory ${header} DIRECTORY)
    find_path(CARDSTEAL_${directory}_HEADERS ${header} REQUIRED
              PATHS /usr/include /opt/homebrew/include /usr/local/include CMAKE_FIND_ROOT_PATH_BOTH)
    file(CREATE_LINK ${CARDSTEAL_${directory}_HEADERS}/${directory} ${borrowed}/${directory} SYMBOLIC)
  endforeach()
  target_include_directories(cardsteal_libraries SYSTEM INTERFACE ${borrowed})
  target_compile_definitions(cardsteal_libraries INTERFACE FMT_HEADER_ONLY)
else()
  find_package(fmt REQUIRED)
  find_package(nlohmann_json REQUIRED)
  target_link_libraries(cardsteal_libraries INTERFACE
    fmt::fmt-header-only nlohmann_json::nlohmann_json)
  get_target_property(CARDSTEAL_fmt_HEADERS fmt::fmt-header-only INTERFACE_INCLUDE_DIRECTORIES)
  get_target_property(CARDSTEAL_nlohmann_HEADERS nlohmann_json::nlohmann_json INTERFACE_INCLUDE_DIRECTORIES)
endif()
