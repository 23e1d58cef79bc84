# Finds what the library needs, and names whatever is missing or too old before anything is built.
# The least versions are those of Debian 12, on which boyi is tested.

# boyi_require(TARGET DESCRIPTION [PACKAGE VERSION]): a target of the enclosing project will do.
# The description ends with the Debian packages, in brackets.
function(boyi_require target description)
  string(REGEX REPLACE ".*\\((.*)\\)$" "\\1" packages "${description}")
  string(REGEX REPLACE "(,| and) " " " packages "${packages}")
  set_property(GLOBAL APPEND PROPERTY BOYI_DEBIAN_PACKAGES ${packages})
  if(NOT TARGET ${target} AND ARGN)
    find_package(${ARGV2} CONFIG QUIET)
    set(version "${${ARGV2}_VERSION}")
    if(version AND version VERSION_LESS ARGV3)
      message(FATAL_ERROR "boyi needs ${description} ${ARGV3} or later; ${version} is too old.")
    endif()
    string(APPEND description " ${ARGV3} or later")
  endif()
  if(NOT TARGET ${target})
    # The others are still looked for, so that one run names all that is missing.
    message(SEND_ERROR "boyi needs ${description}, which is missing or too old. On Debian:\n"
                       "  sudo apt-get install ${packages}")
  endif()
endfunction()

if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 12)
  message(FATAL_ERROR "boyi needs g++ 12 or later; ${CMAKE_CXX_COMPILER_VERSION} is too old.")
endif()

include(${CMAKE_CURRENT_LIST_DIR}/boyi-libraries.cmake)
boyi_require(boyi::gmp "GMP with its C++ interface (libgmp-dev)")
boyi_require(fmt::fmt-header-only "fmt (libfmt-dev)" fmt 9.1)
boyi_require(hwy::hwy "Highway (libhwy-dev)" hwy 1.0.3)
boyi_require(nlohmann_json::nlohmann_json "nlohmann-json (nlohmann-json3-dev)" nlohmann_json 3.11)
find_package(Threads REQUIRED)

find_path(BOYI_UTFCPP_INCLUDE_DIR utf8.h PATH_SUFFIXES utf8cpp)
if(BOYI_UTFCPP_INCLUDE_DIR)
  add_library(boyi_utfcpp INTERFACE)
  target_include_directories(boyi_utfcpp SYSTEM INTERFACE ${BOYI_UTFCPP_INCLUDE_DIR})
endif()
boyi_require(boyi_utfcpp "utfcpp (libutfcpp-dev)")

find_path(BOYI_LEMON_INCLUDE_DIR lemon/matching.h)
if(BOYI_LEMON_INCLUDE_DIR)
  add_library(boyi_lemon INTERFACE)
  target_include_directories(boyi_lemon SYSTEM INTERFACE ${BOYI_LEMON_INCLUDE_DIR})
endif()
boyi_require(boyi_lemon "LEMON (liblemon-dev)")
