# The long run of scripts/differential, built only on request. The library's headers are compiled
# twice: with every operation rounded as written, and with all that the compiler can fuse.

add_compile_options(-O2)
include_directories(..)
link_libraries(vernier::batch)
add_library(differential_oracle OBJECT binary.cpp inputs.cpp main.cpp truth.cpp)

foreach(build plain fused)
  add_executable(differential_${build} algorithms.cpp predicates.cpp)
  target_link_libraries(differential_${build} PRIVATE differential_oracle)
endforeach()
target_compile_options(differential_plain PRIVATE -ffp-contract=off)
target_compile_options(differential_fused PRIVATE -ffp-contract=fast)
if(NOT CMAKE_CROSSCOMPILING)
  target_compile_options(differential_fused PRIVATE -march=native)
endif()
