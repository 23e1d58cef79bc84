find_package(GTest REQUIRED)
find_package(Python3 REQUIRED COMPONENTS Interpreter)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *_test.cpp support/*.cpp)
add_executable(boyi_tests ${sources})
target_include_directories(boyi_tests PRIVATE . ${PROJECT_SOURCE_DIR}/src)
target_compile_definitions(boyi_tests PRIVATE HWY_WANT_AVX3_DL)
target_compile_options(boyi_tests PRIVATE -O1)
target_link_libraries(boyi_tests PRIVATE boyi::plot fmt::fmt-header-only hwy::hwy GTest::gtest_main)
boyi_settings(boyi_tests)
boyi_share_fmt(boyi_tests)
set_target_properties(boyi_tests PROPERTIES UNITY_BUILD ${BOYI_UNITY} UNITY_BUILD_BATCH_SIZE 8)
include(GoogleTest)
gtest_discover_tests(boyi_tests DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 NO_PRETTY_VALUES
                     WORKING_DIRECTORY ${PROJECT_SOURCE_DIR} PROPERTIES TIMEOUT 900)

# It links the trusted part and nothing else.
add_executable(check_alone check/alone.cpp)
target_link_libraries(check_alone PRIVATE boyi_check)
boyi_settings(check_alone)
boyi_share_fmt(check_alone)
file(GLOB proofs CONFIGURE_DEPENDS samples/*.proof)
add_test(NAME check.alone COMMAND check_alone ${proofs})

# It sees the public headers only.
add_executable(released_api released/api.cpp)
target_link_libraries(released_api PRIVATE boyi::plot)
boyi_settings(released_api)
boyi_optimise(released_api -O0)
add_test(NAME released.api COMMAND released_api)

# The browser's binding runs only as WebAssembly. This target shows it to clang-tidy.
file(GLOB binding CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/web/engine/*.cpp)
add_library(web_binding OBJECT EXCLUDE_FROM_ALL ${binding})
target_link_libraries(web_binding PRIVATE boyi::boyi nlohmann_json::nlohmann_json)
boyi_settings(web_binding)
boyi_unity(web_binding)

foreach(name layers words)
  add_test(NAME ${name} COMMAND Python3::Interpreter -B ${CMAKE_CURRENT_SOURCE_DIR}/${name}_test.py)
endforeach()

file(GLOB scripts CONFIGURE_DEPENDS cli/*_test.py)
foreach(script ${scripts})
  get_filename_component(name ${script} NAME_WE)
  add_test(NAME cli.${name} COMMAND Python3::Interpreter -B ${script})
  set_tests_properties(cli.${name} PROPERTIES ENVIRONMENT BOYI=$<TARGET_FILE:boyi>)
endforeach()
# The longest start first, so that they do not end alone.
set_tests_properties(cli.program_shapes_test cli.judges_test cli.trust_test PROPERTIES COST 100)

if(BOYI_FUZZERS)
  file(GLOB fuzzers CONFIGURE_DEPENDS fuzz/*.cpp)
  foreach(fuzzer ${fuzzers})
    get_filename_component(name ${fuzzer} NAME_WE)
    add_executable(fuzz_${name} ${fuzzer})
    target_link_libraries(fuzz_${name} PRIVATE boyi::boyi fmt::fmt-header-only)
    target_include_directories(fuzz_${name} PRIVATE ${PROJECT_SOURCE_DIR}/src)
    target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
    boyi_settings(fuzz_${name})
    boyi_share_fmt(fuzz_${name})
  endforeach()
endif()
