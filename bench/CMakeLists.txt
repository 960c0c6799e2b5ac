# Each folder TOPIC is one executable, bench_TOPIC. Code that calls a peer goes in TOPIC/peers/, or in
# peers/ when several topics use it, and includes no header of Vernier's.

set(VERNIER_PEERS "" CACHE PATH "The conda-forge prefix that holds CGAL, GEOS and Boost")
if(NOT EXISTS "${VERNIER_PEERS}/include/CGAL")
  message(FATAL_ERROR "VERNIER_PEERS (\"${VERNIER_PEERS}\") holds no CGAL. scripts/bench installs the peers.")
endif()
find_package(benchmark CONFIG REQUIRED)
include_directories(${CMAKE_CURRENT_SOURCE_DIR})

# GEOS needs the prefix's newer C++ runtime, which the linker does not see and the loader must.
set(CMAKE_BUILD_RPATH ${VERNIER_PEERS}/lib)
add_link_options(LINKER:--allow-shlib-undefined)
set(peer_options -O3 -march=native -frounding-math -ffp-contract=fast)

# Peers live in shared libraries that export only vernier::bench. Otherwise the linker would mix
# their Boost and their natively compiled templates with Vernier's.
function(add_peers name folder)
  vernier_glob_sources(sources ${folder})
  if(NOT sources)
    add_library(${name} INTERFACE)
    return()
  endif()
  add_library(${name} SHARED ${sources})
  target_include_directories(${name} SYSTEM PRIVATE ${VERNIER_PEERS}/include)
  target_compile_options(${name} PRIVATE ${peer_options}
    -fno-semantic-interposition -fvisibility-inlines-hidden -ftls-model=initial-exec)
  target_link_directories(${name} PRIVATE ${VERNIER_PEERS}/lib)
  target_link_libraries(${name} PRIVATE geos mpfr gmpxx gmp benchmark::benchmark)
  target_link_options(${name} PRIVATE LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/peers/exports.map)
endfunction()

add_peers(peers peers)

vernier_glob_sources(sources harness)
add_library(bench_harness STATIC ${sources})
target_link_libraries(bench_harness PUBLIC vernier::vernier benchmark::benchmark peers PRIVATE hwy::hwy)
cmake_path(SET data_dir NORMALIZE ${PROJECT_SOURCE_DIR}/../shared/data)
target_compile_definitions(bench_harness PUBLIC
  VERNIER_DATA_DIR="${data_dir}" VERNIER_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
  VERNIER_PEERS="${VERNIER_PEERS}" VERNIER_COMPILER="${CMAKE_CXX_COMPILER}")

vernier_glob_folders(topics)
list(REMOVE_ITEM topics harness peers)
foreach(topic IN LISTS topics)
  add_peers(peers_${topic} ${topic}/peers)
  file(GLOB sources CONFIGURE_DEPENDS ${topic}/*.cpp)
  add_executable(bench_${topic} ${sources})
  target_link_libraries(bench_${topic} PRIVATE peers_${topic} bench_harness)
endforeach()
target_link_libraries(bench_batch PRIVATE vernier::batch)
target_link_libraries(bench_orientation PRIVATE vernier::batch vernier::c)

if(TARGET vernier_cli)
  add_dependencies(bench_program vernier_cli)
  target_compile_definitions(bench_program PRIVATE VERNIER_PROGRAM="$<TARGET_FILE:vernier_cli>")
else()
  set_target_properties(bench_program PROPERTIES EXCLUDE_FROM_ALL ON)
endif()
