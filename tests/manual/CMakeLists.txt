# The examples and links in the README and in docs/, and the compile errors that the manual promises.

find_package(Python 3.9 COMPONENTS Interpreter)
if(NOT Python_FOUND)
  message(STATUS "Without Python 3.9, the manual's examples are not tested")
  return()
endif()

file(GLOB pages CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/docs/*.md)
set(here ${CMAKE_CURRENT_SOURCE_DIR})
set(python ${Python_EXECUTABLE} -B)

set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS cpp_cases.py pages.py ${pages})
execute_process(COMMAND ${python} ${here}/cpp_cases.py ${CMAKE_CURRENT_BINARY_DIR}
  OUTPUT_VARIABLE examples OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
string(REPLACE "\n" ";" examples "${examples}")
add_executable(test_manual ${examples})
target_link_libraries(test_manual PRIVATE vernier::batch)
# A reader has the compiler's default dialect, which is GNU's.
set_target_properties(test_manual PROPERTIES CXX_EXTENSIONS ON)
target_compile_options(test_manual PRIVATE -Wno-unused -Wno-shadow)
add_dependencies(test_manual vernier_cli)

add_test(NAME manual.cpp COMMAND test_manual)
add_test(NAME manual.program COMMAND ${python} ${here}/program.py ${programs_dir})
add_test(NAME manual.links COMMAND ${python} ${here}/links.py)
add_test(NAME manual.misuse COMMAND ${here}/misuse ${CMAKE_CXX_COMPILER} ${PROJECT_SOURCE_DIR}/include)
find_program(VERNIER_CLANG clang++-22)
add_test(NAME manual.unsafe_flags COMMAND ${here}/unsafe_flags ${PROJECT_SOURCE_DIR}/include
  ${CMAKE_CXX_COMPILER} $<$<BOOL:${VERNIER_CLANG}>:${VERNIER_CLANG}> COMMAND_EXPAND_LISTS)

if(VERNIER_INSTALL AND TARGET vernier_c)
  add_dependencies(test_manual vernier_c)
  set(environment CXX=set:${CMAKE_CXX_COMPILER})
  foreach(prefix IN LISTS CMAKE_PREFIX_PATH)
    list(APPEND environment CMAKE_PREFIX_PATH=path_list_append:${prefix})
  endforeach()
  add_test(NAME manual.projects COMMAND ${python} ${here}/projects.py ${PROJECT_BINARY_DIR})
  # Installing writes the build's manifest, as the tests of the package do.
  set_tests_properties(manual.projects PROPERTIES
    ENVIRONMENT_MODIFICATION "${environment}" RESOURCE_LOCK manifest)
endif()
