find_package(simdjson CONFIG REQUIRED)
find_path(CSV_INCLUDE_DIR csv.h REQUIRED)
find_library(CSV_LIBRARY csv REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(vernier_io STATIC ${sources})
target_include_directories(vernier_io PUBLIC ${PROJECT_SOURCE_DIR}/src PRIVATE ${CSV_INCLUDE_DIR})
target_link_libraries(vernier_io
  PUBLIC vernier::batch vernier_crs
  PRIVATE simdjson::simdjson ${CSV_LIBRARY})

# Most of a file's time would go to its headers, so they compile as one. simdjson's is kept apart.
set_target_properties(vernier_io PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
set_source_files_properties(geojson_parser.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
# In so large a file, GCC's usual allowance for inlining runs out before the parsers' loops.
target_compile_options(vernier_io PRIVATE $<$<CXX_COMPILER_ID:GNU>:--param=inline-unit-growth=200>)
