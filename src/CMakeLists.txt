# Each folder is a library with its own level of optimisation, and is compiled as one unit, because
# a unit pays some seconds for the standard headers and fmt, whatever its size. So names in unnamed
# namespaces must differ between the files of a folder.
function(boyi_library_settings target)
  set_target_properties(${target} PROPERTIES POSITION_INDEPENDENT_CODE ON)
  target_compile_options(${target} PRIVATE -fno-semantic-interposition)
  target_include_directories(${target} PRIVATE . ${PROJECT_SOURCE_DIR}/include)
  boyi_settings(${target})
  boyi_share_fmt(${target})
endfunction()

function(boyi_objects name level)
  add_library(boyi_${name}_objects OBJECT ${ARGN})
  target_link_libraries(boyi_${name}_objects PRIVATE boyi::gmp fmt::fmt-header-only hwy::hwy
    nlohmann_json::nlohmann_json boyi_utfcpp Threads::Threads)
  boyi_library_settings(boyi_${name}_objects)
  boyi_optimise(boyi_${name}_objects ${level})
  target_sources(boyi_library PRIVATE $<TARGET_OBJECTS:boyi_${name}_objects>)
endfunction()

function(boyi_folder name level)
  file(GLOB sources CONFIGURE_DEPENDS ${name}/*.cpp)
  boyi_objects(${name} ${level} ${sources})
  boyi_unity(boyi_${name}_objects)
endfunction()

add_library(boyi_library STATIC)
add_library(boyi::boyi ALIAS boyi_library)
set_target_properties(boyi_library PROPERTIES OUTPUT_NAME boyi EXPORT_NAME boyi)
target_compile_features(boyi_library PUBLIC cxx_std_20)
target_include_directories(boyi_library
  PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
         $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
target_link_libraries(boyi_library PUBLIC boyi::gmp PRIVATE hwy::hwy Threads::Threads)

# Highway includes this one file once for each instruction set.
file(GLOB kernels CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} kernels/*.cpp)
list(TRANSFORM kernels REPLACE "(.+)" "#include \"\\1\"\n")
list(JOIN kernels "" includes)
file(CONFIGURE OUTPUT all_kernels.cpp CONTENT "${includes}")
boyi_objects(kernels -O3 ${CMAKE_CURRENT_BINARY_DIR}/all_kernels.cpp)
target_include_directories(boyi_kernels_objects PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
target_compile_definitions(boyi_kernels_objects PRIVATE
  HWY_WANT_AVX3_DL HWY_TARGET_INCLUDE="all_kernels.cpp")

# The linker keeps the first copy of a template that it meets, so the fastest come first.
boyi_folder(search -O3)
boyi_folder(heaps -O3)
boyi_folder(automata -O3)
boyi_folder(base -O2)
boyi_folder(input -O2)
boyi_folder(model -O2)
boyi_folder(guess -O2)
boyi_folder(games -O2)
boyi_folder(plan -O2)
boyi_folder(contest -O2)
# These do little for each position, or only what a person waits for anyway.
boyi_folder(language -O1)
boyi_folder(check -O1)
boyi_folder(methods -O1)
boyi_folder(queries -O1)
boyi_folder(text -O1)
boyi_folder(export -O0)
boyi_folder(emit -O0)
boyi_seldom_run(boyi_methods_objects boyi_queries_objects boyi_text_objects boyi_export_objects
  boyi_emit_objects)

# LEMON's headers use what C++20 has dropped.
add_library(boyi_matching_objects OBJECT games/matching/matching.cpp)
target_include_directories(boyi_matching_objects PRIVATE .)
target_link_libraries(boyi_matching_objects PRIVATE boyi_lemon)
set_target_properties(boyi_matching_objects PROPERTIES CXX_STANDARD 17 POSITION_INDEPENDENT_CODE ON)
boyi_optimise(boyi_matching_objects -O2)
target_sources(boyi_library PRIVATE $<TARGET_OBJECTS:boyi_matching_objects>)

# With commas for its colons, the catalogue of words is a C++ list.
set(catalogue ${PROJECT_SOURCE_DIR}/words/zh.json)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${catalogue})
file(READ ${catalogue} words)
string(REPLACE "\": \"" "\", \"" words "${words}")
file(CONFIGURE OUTPUT zh.inc CONTENT "@words@" @ONLY)
target_include_directories(boyi_text_objects PRIVATE ${CMAKE_CURRENT_BINARY_DIR})

# The trusted part, as a library of its own.
add_library(boyi_check STATIC EXCLUDE_FROM_ALL)
foreach(folder automata base input language check)
  target_sources(boyi_check PRIVATE $<TARGET_OBJECTS:boyi_${folder}_objects>)
endforeach()
target_include_directories(boyi_check PUBLIC . ${PROJECT_SOURCE_DIR}/include)
target_compile_features(boyi_check PUBLIC cxx_std_20)
target_link_libraries(boyi_check PUBLIC boyi::gmp fmt::fmt-header-only Threads::Threads)

if(BOYI_PLOT OR BOYI_PROGRAM)
  boyi_require(boyi::cairo "Cairo and Pango (libcairo2-dev libpango1.0-dev)")
  file(GLOB plot_sources CONFIGURE_DEPENDS plot/*.cpp)
  add_library(boyi_plot STATIC ${plot_sources})
  add_library(boyi::plot ALIAS boyi_plot)
  set_target_properties(boyi_plot PROPERTIES EXPORT_NAME plot)
  target_link_libraries(boyi_plot
    PUBLIC boyi::boyi PRIVATE $<BUILD_INTERFACE:fmt::fmt-header-only> boyi::cairo)
  boyi_library_settings(boyi_plot)
  boyi_unity(boyi_plot)
  boyi_optimise(boyi_plot -O1)
endif()
