# A user's project: with BOYI_URL it fetches boyi, and otherwise finds an installed one.
cmake_minimum_required(VERSION 3.21)
project(consumer CXX)

if(BOYI_URL)
  include(FetchContent)
  FetchContent_Declare(boyi GIT_REPOSITORY ${BOYI_URL} GIT_TAG ${BOYI_TAG})
  FetchContent_MakeAvailable(boyi)
else()
  find_package(boyi REQUIRED)
endif()

add_executable(consumer wythoff.cpp)
target_link_libraries(consumer PRIVATE boyi::boyi)
