# What every target of this project is compiled with.
function(boyi_settings target)
  target_compile_features(${target} PUBLIC cxx_std_20)
  target_compile_options(${target} PRIVATE
    -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion -Wold-style-cast
    -Wnon-virtual-dtor -Woverloaded-virtual -Wimplicit-fallthrough
    # Options are set by designated initialisers, which leave the other fields at their defaults.
    -Wno-missing-field-initializers
    $<$<BOOL:${BOYI_WERROR}>:-Werror>)
  if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
    # g++ 12 reports impossible overlaps inside std::string for a plain "text" + string.
    target_compile_options(${target} PRIVATE -Wno-restrict -Wno-stringop-overflow -Wno-array-bounds)
  endif()
endfunction()

function(boyi_precompile target)
  if(BOYI_PRECOMPILE)
    target_precompile_headers(${target} PRIVATE <algorithm> <chrono> <functional> <map> <memory>
      <memory_resource> <optional> <span> <stop_token> <string> <vector> <gmpxx.h> <fmt/format.h>
      ${ARGN})
  endif()
endfunction()
