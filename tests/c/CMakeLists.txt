# Programs in C, linked by the C compiler.

enable_language(C)
set(CMAKE_C_STANDARD 23)
set(CMAKE_C_EXTENSIONS OFF)
add_custom_target(test_c)

function(add_c_test name source)
  add_executable(c_${name} ${source})
  target_link_libraries(c_${name} PRIVATE vernier::c m)
  target_compile_options(c_${name} PRIVATE -pedantic-errors ${ARGN})
  target_link_options(c_${name} PRIVATE ${ARGN})
  add_dependencies(test_c c_${name})
  add_test(NAME c.${name} COMMAND c_${name})
endfunction()

add_c_test(strict interface.c)
add_c_test(fast_math interface.c -O3 -ffast-math)

# The manual's example prints what the manual says.
set(manual ${PROJECT_SOURCE_DIR}/docs/c.md)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${manual})
file(READ ${manual} text)
string(REGEX MATCH "```c\n([^`]*)```[^`]*```text\n([^`]*)```" found "${text}")
set(printed "${CMAKE_MATCH_2}")
file(CONFIGURE OUTPUT example.c CONTENT "${CMAKE_MATCH_1}" @ONLY)
add_c_test(example ${CMAKE_CURRENT_BINARY_DIR}/example.c)
set_tests_properties(c.example PROPERTIES PASS_REGULAR_EXPRESSION "^${printed}$")
