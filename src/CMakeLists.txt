file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "/src/output/plot/[^/]*$")
add_library(boyi_library STATIC ${sources})
add_library(boyi::boyi ALIAS boyi_library)
set_target_properties(boyi_library PROPERTIES
  OUTPUT_NAME boyi EXPORT_NAME boyi POSITION_INDEPENDENT_CODE ON)
target_compile_options(boyi_library PRIVATE -fno-semantic-interposition)
target_include_directories(boyi_library
  PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
         $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>
  PRIVATE .)
target_compile_definitions(boyi_library PRIVATE HWY_WANT_AVX3_DL)
target_link_libraries(boyi_library
  PUBLIC GMP::gmpxx
  PRIVATE fmt::fmt hwy::hwy Threads::Threads $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)
boyi_settings(boyi_library)
boyi_precompile(boyi_library)

# Highway compiles a kernel by including its file once for each instruction set.
file(GLOB kernels CONFIGURE_DEPENDS kernels/*.cpp)
set_source_files_properties(${kernels} PROPERTIES
  SKIP_UNITY_BUILD_INCLUSION ON SKIP_PRECOMPILE_HEADERS ON)

if(BOYI_PLOT OR BOYI_PROGRAM)
  find_package(Cairo REQUIRED)
  add_library(boyi_plot STATIC output/plot/render.cpp output/plot/scene.cpp)
  add_library(boyi::plot ALIAS boyi_plot)
  set_target_properties(boyi_plot PROPERTIES EXPORT_NAME plot POSITION_INDEPENDENT_CODE ON)
  target_include_directories(boyi_plot PRIVATE .)
  target_link_libraries(boyi_plot PUBLIC boyi::boyi PRIVATE fmt::fmt Cairo::cairo)
  boyi_settings(boyi_plot)
endif()
