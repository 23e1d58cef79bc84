# Each baseline is the plain program that a user would write instead of running boyi.
add_custom_target(baselines ALL)
file(GLOB sources CONFIGURE_DEPENDS baselines/*.cpp)
foreach(source ${sources})
  get_filename_component(name ${source} NAME_WE)
  add_executable(baseline_${name} ${source})
  target_link_libraries(baseline_${name} PRIVATE boyi::gmp)
  boyi_settings(baseline_${name})
  add_dependencies(baselines baseline_${name})
endforeach()

# What the Python module's `table` is compared with.
add_executable(library_table EXCLUDE_FROM_ALL library_table.cpp)
target_link_libraries(library_table PRIVATE boyi::boyi)
boyi_settings(library_table)
