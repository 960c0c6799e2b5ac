find_package(Threads REQUIRED)

vernier_glob_sources(sources .)
add_library(vernier_batch STATIC ${sources})
add_library(vernier::batch ALIAS vernier_batch)
set_target_properties(vernier_batch PROPERTIES EXPORT_NAME batch)
target_include_directories(vernier_batch PRIVATE ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(vernier_batch PUBLIC vernier::vernier PRIVATE Threads::Threads hwy::hwy)
# Each operation instantiates its algorithm for three policies, which is most of the build.
target_compile_options(vernier_batch PRIVATE $<$<CONFIG:Release,>:-O2>)
set_source_files_properties(large_hull.cpp PROPERTIES COMPILE_OPTIONS $<$<CONFIG:Release,>:-O3>)
# A branch on doubles is vectorised only if it may not trap. Its double words must not be contracted.
set_source_files_properties(sign_tile.cpp PROPERTIES
  COMPILE_OPTIONS "-fno-trapping-math;-ffp-contract=off;-fno-lto;-fopenmp-simd;$<$<CONFIG:Release,>:-O3>")

# Operations of a kind share their instantiations, so each kind compiles as one file.
set_source_files_properties(convex_pairs.cpp enclosures.cpp extents.cpp hulls.cpp
  PROPERTIES UNITY_GROUP convex)
set_source_files_properties(
  distance.cpp library_forms.cpp locator.cpp polygon_measures.cpp segments.cpp validate.cpp
  PROPERTIES UNITY_GROUP planar)
set_source_files_properties(geometries.cpp geometry.cpp policies.cpp table.cpp tabulate.cpp
  PROPERTIES UNITY_GROUP tables)

# The judges share their instantiations, so all of check/ but the audited runs compiles as one file.
vernier_glob_sources(judges check)
list(FILTER judges EXCLUDE REGEX "/(audit|float_runs)\\.cpp$")
set_source_files_properties(${judges} PROPERTIES UNITY_GROUP check)
set_target_properties(vernier_batch PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
# It has every algorithm once more, for an audit of the exact policy, which spends its time in GMP.
set_source_files_properties(check/audit.cpp PROPERTIES COMPILE_OPTIONS $<$<CONFIG:Release,>:-O1>)
