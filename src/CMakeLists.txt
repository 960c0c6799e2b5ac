# Under -fPIC, GCC otherwise inlines no function that another file could call.
add_compile_options(-fno-semantic-interposition)

vernier_glob_sources(sources number policy primitive polygon convex planar audit)
add_library(vernier ${sources})
add_library(vernier::vernier ALIAS vernier)

target_compile_features(vernier PUBLIC cxx_std_23)
target_include_directories(vernier
  PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
         $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>
  PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(vernier PUBLIC GMP::gmp Boost::headers PRIVATE hwy::hwy hwy::hwy_contrib)
set_target_properties(vernier PROPERTIES
  VERSION ${PROJECT_VERSION}
  SOVERSION ${PROJECT_VERSION_MAJOR}.${PROJECT_VERSION_MINOR})

# Error-free transformations need every operation rounded as written. Link-time optimisation could
# inline them into a caller that contracts. A parent that names no build type still gets fast code.
target_compile_options(vernier PRIVATE -ffp-contract=off -fno-math-errno -fno-lto $<$<CONFIG:>:-O2>)

# The verifiers share their instantiations of Boost's rationals, so they compile as one file.
vernier_glob_sources(verifiers audit)
list(FILTER verifiers EXCLUDE REGEX "/(generate|sign_map|any_float)\\.cpp$")
set_source_files_properties(${verifiers} PROPERTIES UNITY_GROUP verifiers)
set_source_files_properties(audit/any_float.cpp PROPERTIES COMPILE_OPTIONS $<$<CONFIG:Release>:-O1>)
set_target_properties(vernier PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)

if(VERNIER_BUILD_BATCH OR VERNIER_BUILD_C OR VERNIER_BUILD_PROGRAM OR VERNIER_BUILD_PYTHON)
  add_subdirectory(batch)
endif()
if(VERNIER_BUILD_C)
  add_subdirectory(c)
endif()
if(VERNIER_BUILD_PROGRAM OR VERNIER_BUILD_PYTHON)
  add_subdirectory(crs)
  add_subdirectory(ground)
endif()
if(VERNIER_BUILD_PROGRAM)
  add_subdirectory(io)
  add_subdirectory(cli)
endif()
if(VERNIER_BUILD_PYTHON)
  add_subdirectory(python)
endif()
