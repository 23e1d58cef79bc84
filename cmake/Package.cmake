# `cmake --install`, `find_package(boyi)` and the Debian package.
include(CMakePackageConfigHelpers)
set(config_dir ${CMAKE_INSTALL_LIBDIR}/cmake/boyi)

install(TARGETS boyi_library EXPORT boyi-targets)
if(TARGET boyi_plot)
  install(TARGETS boyi_plot EXPORT boyi-targets)
endif()
install(DIRECTORY include/boyi TYPE INCLUDE)
install(EXPORT boyi-targets NAMESPACE boyi:: DESTINATION ${config_dir})
write_basic_package_version_file(boyi-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES cmake/boyi-config.cmake cmake/boyi-libraries.cmake
              ${PROJECT_BINARY_DIR}/boyi-config-version.cmake DESTINATION ${config_dir})
install(FILES LICENSE RENAME copyright TYPE DOC)
install(FILES README.md README.zh-CN.md TYPE DOC)
install(DIRECTORY docs TYPE DOC)

if(BOYI_PROGRAM)
  install(TARGETS boyi)
  install(FILES ${PROJECT_BINARY_DIR}/boyi.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
  install(FILES packaging/boyi.bash RENAME boyi
          DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
endif()

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The boyi authors <maintainers@users.noreply.boyi.example>")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
"boyi says who wins a position of Nim, Wythoff's game, an octal game or a game
from a rule file, and lists the winning moves. It finds and proves periods and
patterns. This package holds the program and the C++ library.")
set(CPACK_PRE_BUILD_SCRIPTS ${PROJECT_SOURCE_DIR}/cmake/DebianFiles.cmake)
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION math)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "fonts-dejavu-core, fonts-wqy-microhei | fonts-noto-cjk")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "libgmp-dev, libhwy-dev, libpango1.0-dev")
include(CPack)
