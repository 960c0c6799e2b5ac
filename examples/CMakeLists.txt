# Each file is a program of the same name.
add_custom_target(examples)
file(GLOB examples CONFIGURE_DEPENDS *.cpp)
foreach(source IN LISTS examples)
  cmake_path(GET source STEM name)
  add_executable(${name} ${source})
  target_link_libraries(${name} PRIVATE vernier::vernier)
  add_dependencies(examples ${name})
endforeach()
