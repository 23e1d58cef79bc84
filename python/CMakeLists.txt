# The Python module. Like the command line, it sees the public headers only.
find_package(Python 3.11 COMPONENTS Interpreter Development.Module)
boyi_require(Python::Module "Python 3.11 or later, with its headers (python3-dev)")
if(NOT TARGET Python::Module)
  return()
endif()
execute_process(COMMAND ${Python_EXECUTABLE} -m nanobind --cmake_dir
  OUTPUT_VARIABLE nanobind_DIR OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
find_package(nanobind CONFIG REQUIRED)

# With links to the package's files beside it, the module can be imported from the build folder.
set(package ${CMAKE_CURRENT_BINARY_DIR}/boyi)
file(MAKE_DIRECTORY ${package})
file(GLOB files CONFIGURE_DEPENDS boyi/*.py boyi/*.pyi boyi/py.typed)
foreach(file ${files})
  get_filename_component(name ${file} NAME)
  file(CREATE_LINK ${file} ${package}/${name} SYMBOLIC)
endforeach()

# The first flag hides our fmt and Highway from another module's, and the second serves
# src/daemons.cpp. Both are for ELF, whose linkers have them; Apple's has neither.
set(gnu_linker_flags LINKER:--exclude-libs,ALL LINKER:--wrap=__gxx_personality_v0)
include(CheckLinkerFlag)
check_linker_flag(CXX "${gnu_linker_flags}" BOYI_HAS_GNU_LINKER_FLAGS)

file(GLOB sources CONFIGURE_DEPENDS src/*.cpp)
if(NOT BOYI_HAS_GNU_LINKER_FLAGS)
  list(FILTER sources EXCLUDE REGEX "/daemons\\.cpp$")
endif()
nanobind_add_module(boyi_python NB_STATIC NB_SUPPRESS_WARNINGS NOMINSIZE ${sources})
set_target_properties(boyi_python PROPERTIES
  OUTPUT_NAME _core LIBRARY_OUTPUT_DIRECTORY ${package} EXCLUDE_FROM_ALL ON)
set_target_properties(nanobind-static PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
target_compile_definitions(boyi_python PRIVATE BOYI_VERSION="${PROJECT_VERSION}")
target_link_libraries(boyi_python PRIVATE boyi::plot boyi::boyi)
if(BOYI_HAS_GNU_LINKER_FLAGS)
  target_link_options(boyi_python PRIVATE ${gnu_linker_flags})
endif()
boyi_settings(boyi_python)
boyi_unity(boyi_python)
boyi_optimise(boyi_python -O2)

if(SKBUILD)
  install(TARGETS boyi_python DESTINATION boyi COMPONENT python)
  install(TARGETS boyi DESTINATION ${SKBUILD_SCRIPTS_DIR} COMPONENT python)
  get_property(packages GLOBAL PROPERTY BOYI_DEBIAN_PACKAGES)
  list(JOIN packages " " packages)
  install(CODE "execute_process(COMMAND_ERROR_IS_FATAL ANY
    COMMAND \"${Python_EXECUTABLE}\" \"${PROJECT_SOURCE_DIR}/packaging/notices.py\"
      \"${SKBUILD_METADATA_DIR}/licenses/third-party\" --packages ${packages}
      --binaries \"$<TARGET_FILE:boyi_python>\" \"$<TARGET_FILE:boyi>\")" COMPONENT python)
endif()
