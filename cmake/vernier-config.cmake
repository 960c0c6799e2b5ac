# The component `c` is a shared library that brings what it needs.
if("c" IN_LIST vernier_FIND_COMPONENTS)
  include("${CMAKE_CURRENT_LIST_DIR}/vernier-c-targets.cmake")
  if(vernier_FIND_COMPONENTS STREQUAL "c")
    return()
  endif()
endif()

include(CMakeFindDependencyMacro)

list(PREPEND CMAKE_MODULE_PATH "${CMAKE_CURRENT_LIST_DIR}")
find_dependency(GMP)
list(POP_FRONT CMAKE_MODULE_PATH)
find_dependency(Boost 1.74 CONFIG)
find_dependency(hwy 1.0.3 CONFIG)

include("${CMAKE_CURRENT_LIST_DIR}/vernier-targets.cmake")

if("batch" IN_LIST vernier_FIND_COMPONENTS)
  find_dependency(Threads)
  include("${CMAKE_CURRENT_LIST_DIR}/vernier-batch-targets.cmake")
endif()
