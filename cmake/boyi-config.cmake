include(CMakeFindDependencyMacro)
list(PREPEND CMAKE_MODULE_PATH ${CMAKE_CURRENT_LIST_DIR})
find_dependency(GMP)
find_package(Cairo QUIET)  # Only boyi::plot needs it.
list(POP_FRONT CMAKE_MODULE_PATH)
find_dependency(fmt)
find_dependency(hwy)
find_dependency(Threads)
include(${CMAKE_CURRENT_LIST_DIR}/boyi-targets.cmake)
