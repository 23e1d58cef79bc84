# Finds Cairo, as the target Cairo::cairo.
find_path(Cairo_INCLUDE_DIR cairo.h PATH_SUFFIXES cairo)
find_library(Cairo_LIBRARY cairo)

include(FindPackageHandleStandardArgs)
find_package_handle_standard_args(Cairo REQUIRED_VARS Cairo_LIBRARY Cairo_INCLUDE_DIR)

if(Cairo_FOUND AND NOT TARGET Cairo::cairo)
  add_library(Cairo::cairo INTERFACE IMPORTED)
  target_include_directories(Cairo::cairo INTERFACE ${Cairo_INCLUDE_DIR})
  target_link_libraries(Cairo::cairo INTERFACE ${Cairo_LIBRARY})
endif()
