# A user's project. The script `check` copies it out of the checkout and builds it there.
cmake_minimum_required(VERSION 4.4)
project(consumer LANGUAGES CXX)

if(VERNIER_URL)
  include(FetchContent)
  FetchContent_Declare(vernier GIT_REPOSITORY ${VERNIER_URL} GIT_TAG main)
  FetchContent_MakeAvailable(vernier)
else()
  find_package(vernier 0.1 REQUIRED)
endif()

add_executable(consumer consumer.cpp)
target_link_libraries(consumer PRIVATE vernier::vernier)
target_compile_options(consumer PRIVATE -fno-fast-math -O3 -march=native -ffp-contract=fast)
target_link_options(consumer PRIVATE -fno-fast-math)

if(WITH_BATCH)
  find_package(vernier 0.1 REQUIRED COMPONENTS batch)
  add_executable(batch_consumer batch_consumer.cpp)
  target_link_libraries(batch_consumer PRIVATE vernier::batch)
endif()

set(refused_flags -ffast-math -Ofast -ffinite-math-only)
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
  # Clang has no macro that reveals this one.
  list(APPEND refused_flags -funsafe-math-optimizations)
endif()
file(WRITE ${PROJECT_BINARY_DIR}/refused_flags "${refused_flags}")
foreach(flag IN LISTS refused_flags)
  add_library(refused${flag} OBJECT EXCLUDE_FROM_ALL consumer.cpp)
  target_link_libraries(refused${flag} PRIVATE vernier::vernier)
  target_compile_options(refused${flag} PRIVATE ${flag} -Wfatal-errors)
endforeach()
