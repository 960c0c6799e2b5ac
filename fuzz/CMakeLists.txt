# A project of its own, so that only the parsers and the numbers under them are instrumented.
# scripts/fuzz builds it with Clang.
cmake_minimum_required(VERSION 4.4)
project(vernier_fuzz LANGUAGES CXX)

cmake_path(GET PROJECT_SOURCE_DIR PARENT_PATH root)
list(PREPEND CMAKE_MODULE_PATH ${root}/cmake)
set(VERNIER_SANITIZE ON)
include(${root}/cmake/ccache.cmake)
include(${root}/cmake/compiler.cmake)

find_package(GMP REQUIRED)
find_package(Boost 1.74 CONFIG REQUIRED)
find_package(hwy 1.0.3 CONFIG REQUIRED)
find_package(simdjson CONFIG REQUIRED)

add_subdirectory(${root}/src/crs crs)

vernier_glob_sources(sources ${root}/src/io ${root}/src/number)
add_executable(fuzz targets.cpp ${sources}
  ${root}/src/batch/geometry.cpp ${root}/src/polygon/ring_filters.cpp)
target_include_directories(fuzz PRIVATE ${root}/include ${root}/src ${root}/tests)
target_compile_definitions(fuzz PRIVATE
  HWY_COMPILE_ONLY_STATIC _GLIBCXX_ASSERTIONS FUZZING_BUILD_MODE_UNSAFE_FOR_PRODUCTION)
target_compile_options(fuzz PRIVATE -O1 -ffp-contract=off -fsanitize=fuzzer)
target_precompile_headers(fuzz PRIVATE <algorithm> <filesystem> <format> <map> <sstream>)
target_link_options(fuzz PRIVATE -fsanitize=fuzzer)
target_link_libraries(fuzz PRIVATE
  vernier_crs GMP::gmp Boost::headers hwy::hwy simdjson::simdjson csv)
