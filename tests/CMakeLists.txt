# Each folder NAME is one Boost.Test executable, test_NAME. The folders oracle/ and support/ hold
# what the suites share, c/ holds programs in C, and package/ is a project of its own. Scripts of
# their own build differential/ and avx512/.

find_package(Boost 1.74 CONFIG REQUIRED COMPONENTS unit_test_framework)

# Suites spend their time in the compiler and in GMP, so optimising them costs more than it saves.
set(VERNIER_TEST_OPTIMIZATION -O0 CACHE STRING "Optimisation flag for the test suites")
add_compile_options(${VERNIER_TEST_OPTIMIZATION} -UNDEBUG)
cmake_path(SET data_dir NORMALIZE ${PROJECT_SOURCE_DIR}/../shared/data)

# Tests start programs through the shell, so under an emulator they get a script in place of each.
if(CMAKE_CROSSCOMPILING_EMULATOR)
  add_compile_definitions(VERNIER_EMULATED)
  set(programs_dir ${PROJECT_BINARY_DIR}/emulated)
  list(JOIN CMAKE_CROSSCOMPILING_EMULATOR "' '" emulator)
  file(GLOB examples RELATIVE ${PROJECT_SOURCE_DIR}/examples ${PROJECT_SOURCE_DIR}/examples/*.cpp)
  list(TRANSFORM examples REPLACE "\\.cpp$" "")
  foreach(program vernier ${examples})
    file(GENERATE OUTPUT ${programs_dir}/${program}
      CONTENT "#!/bin/sh\nexec '${emulator}' '${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/${program}' \"$@\"\n"
      FILE_PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE)
  endforeach()
else()
  set(programs_dir $<TARGET_FILE_DIR:test_number>)
endif()

if(TARGET vernier_batch)
  add_subdirectory(differential EXCLUDE_FROM_ALL)
endif()

vernier_glob_sources(shared_sources oracle support)
add_library(vernier_testing STATIC ${shared_sources})
target_include_directories(vernier_testing PUBLIC ${CMAKE_CURRENT_SOURCE_DIR} ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(vernier_testing PUBLIC vernier::vernier hwy::hwy Boost::unit_test_framework)
target_compile_definitions(vernier_testing PUBLIC
  VERNIER_DATA_DIR="${data_dir}" VERNIER_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_precompile_headers(vernier_testing PRIVATE support/precompiled.hpp)

# Its quarter of a million cases take longer to run than to compile. It is a suite of its own, or
# the linker would take the unoptimised templates of other files.
set_source_files_properties(convex_grid/pair_grid_test.cpp PROPERTIES
  COMPILE_OPTIONS -O1 SKIP_PRECOMPILE_HEADERS ON SKIP_UNITY_BUILD_INCLUSION ON)

vernier_glob_folders(suites)
list(REMOVE_ITEM suites oracle support package differential avx512)
set(program_suites io cli)
if(NOT TARGET vernier_io)
  list(REMOVE_ITEM suites ${program_suites})
endif()
if(NOT TARGET vernier_batch)
  list(REMOVE_ITEM suites batch)
endif()

foreach(suite IN LISTS suites)
  vernier_glob_sources(sources ${suite})
  add_executable(test_${suite} ${sources})
  target_link_libraries(test_${suite} PRIVATE vernier_testing)
  # A suite's files instantiate the same templates, so they compile as one.
  set_target_properties(test_${suite} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
  # GCC takes a precompiled header only under the flags that made it, and executables default to -fPIE.
  set_target_properties(test_${suite} PROPERTIES POSITION_INDEPENDENT_CODE OFF)
  target_compile_options(test_${suite} PRIVATE -fPIC)
  target_precompile_headers(test_${suite} REUSE_FROM vernier_testing)
  if(suite IN_LIST program_suites)
    target_link_libraries(test_${suite} PRIVATE vernier_io)
  endif()
  if(suite STREQUAL "batch")
    target_link_libraries(test_batch PRIVATE vernier::batch)
  endif()
  if(suite STREQUAL "cli")
    target_link_libraries(test_cli PRIVATE $<TARGET_NAME_IF_EXISTS:vernier_commands>)
    target_compile_definitions(test_cli PRIVATE VERNIER_PROGRAM="${programs_dir}/vernier")
    add_dependencies(test_cli vernier_cli)
    # PROJ's geodesics are the oracle for ground measures.
    target_include_directories(test_cli SYSTEM PRIVATE ${PROJ_INCLUDE_DIR})
    target_link_libraries(test_cli PRIVATE ${PROJ_LIBRARY})
    target_link_options(test_cli PRIVATE LINKER:--allow-shlib-undefined)
  endif()
  if(suite STREQUAL "examples")
    target_compile_definitions(test_examples PRIVATE VERNIER_EXAMPLES_DIR="${programs_dir}")
    add_dependencies(test_examples examples)
  endif()
  add_test(NAME ${suite} COMMAND test_${suite} --report_level=short)
endforeach()

if(TARGET vernier_c)
  add_subdirectory(c)
endif()

if(TARGET vernier_cli AND NOT VERNIER_SANITIZE AND NOT VERNIER_SANITIZE_THREADS)
  add_subdirectory(manual)
endif()

# A sanitized library cannot link into a plain consumer.
if(VERNIER_INSTALL AND NOT VERNIER_SANITIZE AND NOT VERNIER_SANITIZE_THREADS)
  add_custom_target(test_package)
  add_dependencies(test_package vernier)
  if(TARGET vernier_cli)
    add_dependencies(test_package vernier_cli)
    set(environment VERNIER_HAS_PROGRAM=set:yes)
  endif()
  foreach(part batch c)
    if(TARGET vernier_${part})
      add_dependencies(test_package vernier_${part})
      string(TOUPPER VERNIER_HAS_${part} name)
      list(APPEND environment ${name}=set:yes)
    endif()
  endforeach()
  list(APPEND environment CXX=set:${CMAKE_CXX_COMPILER} CMAKE_GENERATOR=set:${CMAKE_GENERATOR})
  foreach(prefix IN LISTS CMAKE_PREFIX_PATH)
    list(APPEND environment CMAKE_PREFIX_PATH=path_list_append:${prefix})
  endforeach()
  foreach(way installed fetched deb)
    add_test(NAME package.${way} COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/package/check ${way} ${PROJECT_BINARY_DIR})
    set_tests_properties(package.${way} PROPERTIES ENVIRONMENT_MODIFICATION "${environment}")
  endforeach()
  # Both write the build's install manifest.
  set_tests_properties(package.installed package.deb PROPERTIES RESOURCE_LOCK manifest)
  set_tests_properties(package.fetched PROPERTIES COST 1000)
  find_program(DPKG_SHLIBDEPS dpkg-shlibdeps)
  if(NOT DPKG_SHLIBDEPS)
    set_tests_properties(package.deb PROPERTIES DISABLED ON)
  endif()
endif()
