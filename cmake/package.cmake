include(CMakePackageConfigHelpers)

set(config_dir ${CMAKE_INSTALL_LIBDIR}/cmake/cardsteal)
write_basic_package_version_file(cardsteal-config-version.cmake COMPATIBILITY AnyNewerVersion)

install(TARGETS cardsteal EXPORT cardsteal-targets)
install(DIRECTORY include/cardsteal TYPE INCLUDE)
install(EXPORT cardsteal-targets NAMESPACE cardsteal:: DESTINATION ${config_dir})
install(FILES cmake/cardsteal-config.cmake ${PROJECT_BINARY_DIR}/cardsteal-config-version.cmake
        DESTINATION ${config_dir})
install(FILES README.md TYPE DOC)
install(DIRECTORY docs contest TYPE DOC)

set(CPACK_GENERATOR TGZ DEB)
set(CPACK_PACKAGE_CONTACT "The cardsteal maintainers")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
include(CPack)
