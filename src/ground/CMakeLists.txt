vernier_glob_sources(sources .)
add_library(vernier_ground STATIC ${sources})
target_include_directories(vernier_ground SYSTEM PRIVATE ${PROJ_INCLUDE_DIR})
target_link_libraries(vernier_ground PUBLIC vernier::batch vernier_crs)
# Contraction would make results depend on the instruction set.
target_compile_options(vernier_ground PRIVATE -ffp-contract=off -fno-math-errno $<$<CONFIG:Release,>:-O2>)
set_target_properties(vernier_ground PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
