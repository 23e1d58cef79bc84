# The command line sees the public headers only.
boyi_require(CLI11::CLI11 "CLI11 (libcli11-dev)" CLI11 2.1)
add_library(boyi_arguments STATIC arguments.cpp)
target_include_directories(boyi_arguments PRIVATE ${PROJECT_SOURCE_DIR}/include)
target_link_libraries(boyi_arguments PRIVATE CLI11::CLI11 boyi::gmp)
boyi_settings(boyi_arguments)
boyi_optimise(boyi_arguments -O0)

file(GLOB sources CONFIGURE_DEPENDS *.cpp commands/*.cpp)
list(FILTER sources EXCLUDE REGEX "/app/(arguments|main|manual)\\.cpp$")
add_library(boyi_commands STATIC ${sources})
target_include_directories(boyi_commands PUBLIC .)
target_compile_definitions(boyi_commands PUBLIC BOYI_VERSION="${PROJECT_VERSION}")
# The linker keeps the first copy of a template that it meets, so unoptimised code comes last.
target_link_libraries(boyi_commands
  PUBLIC boyi::plot boyi::boyi fmt::fmt-header-only Threads::Threads PRIVATE boyi_arguments)
boyi_settings(boyi_commands)
boyi_unity(boyi_commands)
boyi_share_fmt(boyi_commands)
boyi_optimise(boyi_commands -O1)

add_executable(boyi main.cpp)
target_link_libraries(boyi PRIVATE boyi_commands)
set_target_properties(boyi PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
boyi_settings(boyi)

add_executable(boyi_manual manual.cpp)
target_link_libraries(boyi_manual PRIVATE boyi_commands)
boyi_settings(boyi_manual)
boyi_share_fmt(boyi_manual)
boyi_optimise(boyi_manual -O0)
boyi_seldom_run(boyi_arguments boyi_manual)
add_custom_command(OUTPUT ${PROJECT_BINARY_DIR}/boyi.1
  COMMAND boyi_manual > ${PROJECT_BINARY_DIR}/boyi.1 DEPENDS boyi_manual)
add_custom_target(manual ALL DEPENDS ${PROJECT_BINARY_DIR}/boyi.1)
