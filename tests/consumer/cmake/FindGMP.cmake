# As many projects have it: the C library alone, under a target name of its own.
find_library(GMP_LIBRARY gmp REQUIRED)
if(NOT TARGET GMP::GMP)
  add_library(GMP::GMP UNKNOWN IMPORTED)
  set_target_properties(GMP::GMP PROPERTIES IMPORTED_LOCATION ${GMP_LIBRARY})
endif()
set(GMP_FOUND TRUE)
