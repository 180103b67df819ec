include(CMakePackageConfigHelpers)

set(config_dir ${CMAKE_INSTALL_LIBDIR}/cmake/cardsteal)
write_basic_package_version_file(cardsteal-config-version.cmake COMPATIBILITY SameMajorVersion)

install(TARGETS cardsteal EXPORT cardsteal-targets)
install(DIRECTORY include/cardsteal TYPE INCLUDE)
install(EXPORT cardsteal-targets NAMESPACE cardsteal:: DESTINATION ${config_dir})
install(FILES cmake/cardsteal-config.cmake ${PROJECT_BINARY_DIR}/cardsteal-config-version.cmake
        DESTINATION ${config_dir})
if(NOT PROJECT_IS_TOP_LEVEL) # Another project makes its own packages.
  return()
endif()

install(FILES CHANGELOG.md CONTRIBUTING.md README.md README.ja.md TYPE DOC)
install(DIRECTORY docs contest TYPE DOC)

if(WIN32)
  set(CPACK_GENERATOR ZIP)
elseif(EXISTS /etc/debian_version)
  set(CPACK_GENERATOR TGZ DEB)
  install(FILES cmake/lintian-overrides DESTINATION ${CMAKE_INSTALL_DATADIR}/lintian/overrides
          RENAME cardsteal)
else()
  set(CPACK_GENERATOR TGZ)
endif()
set(CPACK_PACKAGE_CONTACT "The cardsteal maintainers" CACHE STRING "Who answers for the packages")
set(CPACK_PACKAGE_DESCRIPTION
    "It says who wins, why and by how much, plays the game, and checks solutions.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION math)
include(CPack)
