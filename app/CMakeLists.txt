# The command line sees the public headers only.
file(GLOB commands CONFIGURE_DEPENDS commands/*.cpp)
add_library(boyi_commands STATIC command.cpp common.cpp terminal.cpp ${commands})
target_include_directories(boyi_commands PUBLIC .)
target_compile_definitions(boyi_commands PUBLIC BOYI_VERSION="${PROJECT_VERSION}")
target_link_libraries(boyi_commands PUBLIC boyi::boyi boyi::plot fmt::fmt-header-only Threads::Threads)
boyi_settings(boyi_commands)
boyi_unity(boyi_commands)

find_package(CLI11 REQUIRED)
add_executable(boyi main.cpp)
target_link_libraries(boyi PRIVATE boyi_commands CLI11::CLI11)
set_target_properties(boyi PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
boyi_settings(boyi)

add_executable(boyi_manual manual.cpp)
target_link_libraries(boyi_manual PRIVATE boyi_commands)
boyi_settings(boyi_manual)
add_custom_command(OUTPUT ${PROJECT_BINARY_DIR}/boyi.1
  COMMAND boyi_manual > ${PROJECT_BINARY_DIR}/boyi.1 DEPENDS boyi_manual)
add_custom_target(manual ALL DEPENDS ${PROJECT_BINARY_DIR}/boyi.1)
