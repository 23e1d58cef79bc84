# The library is compiled in a few large units, because each unit pays several seconds for the
# standard headers and fmt, whatever its size. So names in unnamed namespaces must differ between
# the files of a unit. A file goes to the first unit that matches it.
file(GLOB_RECURSE unclaimed CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.cpp)

# Moves the files that match from `unclaimed` to `claimed`.
macro(boyi_claim pattern)
  set(claimed ${unclaimed})
  list(FILTER claimed INCLUDE REGEX "${pattern}")
  list(FILTER unclaimed EXCLUDE REGEX "${pattern}")
endmacro()

function(boyi_library_settings target)
  set_target_properties(${target} PROPERTIES POSITION_INDEPENDENT_CODE ON)
  target_compile_options(${target} PRIVATE -fno-semantic-interposition)
  target_include_directories(${target} PRIVATE . ${PROJECT_SOURCE_DIR}/include)
  boyi_settings(${target})
  boyi_share_fmt(${target})
endfunction()

function(boyi_unit name)
  add_library(boyi_${name}_unit OBJECT ${ARGN})
  target_link_libraries(boyi_${name}_unit PRIVATE boyi::gmp fmt::fmt-header-only hwy::hwy
    nlohmann_json::nlohmann_json boyi_utfcpp Threads::Threads)
  boyi_library_settings(boyi_${name}_unit)
  boyi_unity(boyi_${name}_unit)
endfunction()

boyi_claim("^output/plot/")
set(plot_sources ${claimed})

# A cold unit holds code that runs once for a question, or at a person's pace.
boyi_claim("^base/format_once|^language/[^/]*(bounds|endless|last_value|parser|tokens|printer|lowering|recognise|rule_file)|^check/(proof|translate|checker|digit_relations|family)|^automata/regex")
boyi_unit(check_cold ${claimed})
boyi_cold(boyi_check_cold_unit -O1)

boyi_claim("^(base|input|automata|language|check)/")
boyi_unit(check ${claimed})

# With commas for its colons, the catalogue of words is a C++ list.
set(catalogue ${PROJECT_SOURCE_DIR}/words/zh.json)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${catalogue})
file(READ ${catalogue} words)
string(REPLACE "\": \"" "\", \"" words "${words}")
file(CONFIGURE OUTPUT zh.inc CONTENT "@words@" @ONLY)
target_include_directories(boyi_check_unit PRIVATE ${CMAKE_CURRENT_BINARY_DIR})

# Highway includes this one file once for each instruction set.
boyi_claim("^kernels/")
list(TRANSFORM claimed REPLACE "(.+)" "#include \"\\1\"\n")
list(JOIN claimed "" includes)
file(CONFIGURE OUTPUT all_kernels.cpp CONTENT "${includes}")
boyi_unit(kernels ${CMAKE_CURRENT_BINARY_DIR}/all_kernels.cpp)
set_target_properties(boyi_kernels_unit PROPERTIES UNITY_BUILD OFF)
target_include_directories(boyi_kernels_unit PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
target_compile_definitions(boyi_kernels_unit PRIVATE
  HWY_WANT_AVX3_DL HWY_TARGET_INCLUDE="all_kernels.cpp")

boyi_claim("^model/spelled_out|^queries/(chinese_moves|claims|discover|explain|family|inquiry|list_|long_run|match|move_|period|verify)|^discover/(beatty|describe|gate|hard_numbers|list_formula|measures|moduli|recurrences|term_text)|^games/(arguments|catalogue|octal|subtract|written)")
set(cold_sources ${claimed})

boyi_claim("^output/(emit/|case_filler|generate|layout\\.|stress)")
boyi_unit(contest ${claimed})
boyi_cold(boyi_contest_unit -O0)

boyi_claim("^(heaps|search|model|discover)/")
boyi_unit(search ${claimed})

boyi_claim("^(games|queries)/|^output/(batch|case_writer|columns|line_stream|members|table_text|judge|word_reader)")
boyi_unit(games ${claimed})

boyi_unit(cold ${cold_sources} ${unclaimed})
boyi_cold(boyi_cold_unit -O1)

# The trusted part, as a library of its own.
add_library(boyi_check STATIC EXCLUDE_FROM_ALL
  $<TARGET_OBJECTS:boyi_check_unit> $<TARGET_OBJECTS:boyi_check_cold_unit>)
target_include_directories(boyi_check PUBLIC . ${PROJECT_SOURCE_DIR}/include)
target_compile_features(boyi_check PUBLIC cxx_std_20)
target_link_libraries(boyi_check PUBLIC boyi::gmp fmt::fmt-header-only Threads::Threads)

add_library(boyi_library STATIC)
add_library(boyi::boyi ALIAS boyi_library)
# The linker keeps the first copy of a template that it meets, so the cold units come last.
foreach(unit games search kernels check check_cold cold contest)
  target_sources(boyi_library PRIVATE $<TARGET_OBJECTS:boyi_${unit}_unit>)
endforeach()
set_target_properties(boyi_library PROPERTIES OUTPUT_NAME boyi EXPORT_NAME boyi)
target_compile_features(boyi_library PUBLIC cxx_std_20)
target_include_directories(boyi_library
  PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
         $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
target_link_libraries(boyi_library PUBLIC boyi::gmp PRIVATE hwy::hwy Threads::Threads)

if(BOYI_PLOT OR BOYI_PROGRAM)
  boyi_require(boyi::cairo "Cairo and Pango (libcairo2-dev libpango1.0-dev)")
  add_library(boyi_plot STATIC ${plot_sources})
  add_library(boyi::plot ALIAS boyi_plot)
  set_target_properties(boyi_plot PROPERTIES EXPORT_NAME plot)
  target_link_libraries(boyi_plot
    PUBLIC boyi::boyi PRIVATE $<BUILD_INTERFACE:fmt::fmt-header-only> boyi::cairo)
  boyi_library_settings(boyi_plot)
  boyi_unity(boyi_plot)
  boyi_cold(boyi_plot -O1)
endif()
