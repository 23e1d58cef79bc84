# Finds the libraries that come without CMake files, as the targets boyi::gmp and boyi::cairo.
# This is no find module, so a project that uses boyi may have its own FindGMP or FindCairo.
find_path(BOYI_GMP_INCLUDE_DIR gmpxx.h)
find_library(BOYI_GMP_LIBRARY gmp)
find_library(BOYI_GMPXX_LIBRARY gmpxx)
if(BOYI_GMP_INCLUDE_DIR AND BOYI_GMP_LIBRARY AND BOYI_GMPXX_LIBRARY AND NOT TARGET boyi::gmp)
  add_library(boyi::gmp INTERFACE IMPORTED)
  target_include_directories(boyi::gmp INTERFACE ${BOYI_GMP_INCLUDE_DIR})
  target_link_libraries(boyi::gmp INTERFACE ${BOYI_GMPXX_LIBRARY} ${BOYI_GMP_LIBRARY})
endif()

# Cairo draws, and Pango sets the text, with a second font for characters that the first lacks.
find_package(PkgConfig QUIET)
if(PKG_CONFIG_FOUND AND NOT TARGET boyi::cairo)
  pkg_check_modules(BOYI_PANGOCAIRO QUIET IMPORTED_TARGET pangocairo)
endif()
if(BOYI_PANGOCAIRO_FOUND AND NOT TARGET boyi::cairo)
  add_library(boyi::cairo INTERFACE IMPORTED)
  target_link_libraries(boyi::cairo INTERFACE PkgConfig::BOYI_PANGOCAIRO)
endif()
