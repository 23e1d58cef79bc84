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
  if(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
    # g++ takes the source files of a unit for headers.
    target_compile_options(${target} PRIVATE -Wno-subobject-linkage)
  endif()
endfunction()

# Compiles the target's sources as one unit.
function(boyi_unity target)
  set_target_properties(${target} PROPERTIES UNITY_BUILD ${BOYI_UNITY} UNITY_BUILD_BATCH_SIZE 0)
endfunction()

# Sets the level of optimisation in a release. A lower one shortens the build.
function(boyi_optimise target level)
  target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:${level}>)
endfunction()

# For code that runs once for a question. Optimising it under the sanitizers, whose build has no
# type, would take longer than its tests do.
function(boyi_seldom_run)
  foreach(target ${ARGN})
    target_compile_options(${target} PRIVATE $<$<CONFIG:>:-O0>)
  endforeach()
endfunction()

# For a target that uses fmt and links the library, which holds the one copy of fmt's engine.
function(boyi_share_fmt target)
  target_compile_options(${target} PRIVATE
    "SHELL:-include \"${PROJECT_SOURCE_DIR}/src/base/format_once.hpp\"")
endfunction()
