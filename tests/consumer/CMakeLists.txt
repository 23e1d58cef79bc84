# A user's project: with BOYI_URL it fetches boyi, and otherwise finds an installed one.
# It has an fmt and a FindGMP.cmake of its own, neither of which may get in boyi's way.
cmake_minimum_required(VERSION 3.21)
project(consumer CXX)

list(APPEND CMAKE_MODULE_PATH ${PROJECT_SOURCE_DIR}/cmake)
find_package(GMP REQUIRED)

# The system's fmt under another version's namespace, so that none of its symbols can serve boyi.
find_path(FMT_INCLUDE_DIR fmt/format.h REQUIRED)
foreach(name fmt fmt-header-only)
  add_library(${name} INTERFACE)
  add_library(fmt::${name} ALIAS ${name})
  target_include_directories(${name} SYSTEM INTERFACE ${FMT_INCLUDE_DIR})
  target_compile_definitions(${name} INTERFACE FMT_HEADER_ONLY
    "FMT_BEGIN_NAMESPACE=namespace fmt { inline namespace own {" "FMT_END_NAMESPACE=}}")
endforeach()

if(BOYI_URL)
  include(FetchContent)
  FetchContent_Declare(boyi GIT_REPOSITORY ${BOYI_URL} GIT_TAG ${BOYI_TAG})
  FetchContent_MakeAvailable(boyi)
else()
  find_package(boyi REQUIRED)
endif()

add_executable(consumer wythoff.cpp own_libraries.cpp)
target_link_libraries(consumer PRIVATE boyi::boyi fmt::fmt GMP::GMP)
