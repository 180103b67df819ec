# Writes NOTICES.txt beside the program. Each notice comes from where its library was found.
set(notices "The cardsteal program holds code from the libraries below. These are their notices.\n")
set(warnings "")

# The notice of the first of these packages that has one under PREFIX: as Debian, as most other
# systems and Homebrew, or as conda keeps it.
function(find_notice prefix)
  set(notice "" PARENT_SCOPE)
  foreach(package ${ARGN})
    set(patterns ${prefix}/share/doc/${package}/copyright ${prefix}/share/licenses/${package}/*
                 ${prefix}/opt/${package}/LICENSE* ${prefix}/opt/${package}/COPYING*)
    file(GLOB records ${prefix}/conda-meta/${package}-[0-9]*.json)
    foreach(record ${records})
      file(READ ${record} json)
      string(JSON unpacked ERROR_VARIABLE unknown GET "${json}" extracted_package_dir)
      list(APPEND patterns ${unpacked}/info/licenses/*)
    endforeach()
    file(GLOB files LIST_DIRECTORIES false ${patterns})
    set(all "")
    foreach(file ${files})
      file(READ ${file} text)
      string(APPEND all "${text}")
    endforeach()
    if(files)
      set(notice "${all}" PARENT_SCOPE)
      return()
    endif()
  endforeach()
endfunction()

# add_notice(TITLE FILE PACKAGE...) looks under the prefix that holds FILE, a part of the library.
# If the packages have no notice there, a header may begin with it.
function(add_notice title file)
  get_filename_component(prefix ${file} ABSOLUTE)
  while(NOT IS_DIRECTORY ${prefix}/share AND prefix MATCHES "/.*/")
    get_filename_component(prefix ${prefix} DIRECTORY)
  endwhile()
  find_notice(${prefix} ${ARGN})
  if(notice STREQUAL "" AND file MATCHES "\\.h$" AND EXISTS ${file})
    file(READ ${file} header LIMIT 4000)
    string(REGEX MATCH "^[^#]*Permission is hereby granted[^#]*" notice "${header}")
  endif()
  if(notice STREQUAL "")
    set(notice "Its notice was not found when this program was built.\n")
    set(warnings "${warnings}message(WARNING [[NOTICES.txt lacks the notice of ${title}. Add it.]])\n"
        PARENT_SCOPE)
  endif()
  set(notices "${notices}\n======== ${title}\n\n${notice}" PARENT_SCOPE)
endfunction()

function(add_runtime_notice title archive)
  execute_process(COMMAND ${CMAKE_CXX_COMPILER} -print-file-name=${archive}
                  OUTPUT_VARIABLE file OUTPUT_STRIP_TRAILING_WHITESPACE)
  file(REAL_PATH "${file}" file)
  add_notice("${title}" ${file} ${ARGN})
  set(notices "${notices}" PARENT_SCOPE)
  set(warnings "${warnings}" PARENT_SCOPE)
endfunction()

add_notice(fmt ${CARDSTEAL_fmt_HEADERS}/fmt/format.h libfmt-dev fmt)
list(GET CARDSTEAL_nlohmann_HEADERS 0 nlohmann_headers)
add_notice(nlohmann-json ${nlohmann_headers}/nlohmann/json.hpp
           nlohmann-json3-dev nlohmann-json nlohmann_json)
add_notice(utfcpp ${CARDSTEAL_UTFCPP}/utf8.h libutfcpp-dev utf8cpp utfcpp)
if(static AND MINGW)
  add_runtime_notice("MinGW-w64's runtime and winpthreads" libmingw32.a mingw-w64-common crt)
  add_runtime_notice("GCC's runtime libraries" libstdc++.a gcc-mingw-w64-base gcc-libs)
elseif(static)
  add_runtime_notice("the GNU C library" libc.a libc6 glibc)
  add_runtime_notice("GCC's runtime libraries" libstdc++.a libstdc++6 gcc-libs)
endif()

# Debian's notices point to its copies of the common licences, which a reader may not have.
string(REGEX MATCHALL "/usr/share/common-licenses/[A-Za-z0-9.-]*[A-Za-z0-9]" licences "${notices}")
list(REMOVE_DUPLICATES licences)
foreach(licence ${licences})
  if(EXISTS ${licence})
    file(READ ${licence} text)
    string(APPEND notices "\n======== ${licence}\n\n${text}")
  endif()
endforeach()

file(WRITE ${PROJECT_BINARY_DIR}/NOTICES.txt "${notices}")
# A missing notice matters only to whoever hands the program on, so packaging runs this.
file(WRITE ${PROJECT_BINARY_DIR}/missing-notices.cmake "${warnings}")
set(CPACK_PRE_BUILD_SCRIPTS ${PROJECT_BINARY_DIR}/missing-notices.cmake PARENT_SCOPE)
install(FILES ${PROJECT_BINARY_DIR}/NOTICES.txt TYPE DOC)
