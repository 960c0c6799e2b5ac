# Flags for every target in this tree. They are directory settings, so none reaches a consumer.

set(minimum_version_GNU 16)
set(minimum_version_Clang 22)
if(CMAKE_CROSSCOMPILING)
  set(minimum_version_GNU 15) # the newest packaged cross compiler for Arm
endif()
set(minimum_version ${minimum_version_${CMAKE_CXX_COMPILER_ID}})
if(NOT minimum_version OR CMAKE_CXX_COMPILER_VERSION VERSION_LESS minimum_version)
  message(FATAL_ERROR "Vernier needs GCC 16, or Clang 22 with GCC 16's standard library, but "
    "${CMAKE_CXX_COMPILER} is ${CMAKE_CXX_COMPILER_ID} ${CMAKE_CXX_COMPILER_VERSION}. "
    "See Requirements in docs/building.md.")
endif()

set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)

add_compile_options(-Wall -Wextra -Wshadow -Wconversion -Wno-sign-conversion
                    $<$<COMPILE_LANGUAGE:CXX>:-Wnon-virtual-dtor>)
# `&` and `|` on booleans are how we avoid branches that cannot be predicted. GCC ignores the flag.
add_compile_options(-Wno-bitwise-instead-of-logical)
if(CMAKE_CXX_COMPILER_ID MATCHES Clang)
  # A loop that it does not vectorise is only slower.
  add_compile_options(-Wno-pass-failed)
endif()

# These follow a parent project's flags on the command line, and so undo its -ffast-math or -Ofast.
add_compile_options(-fno-fast-math)
add_link_options(-fno-fast-math)

if(VERNIER_SANITIZE)
  set(sanitizers -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all)
  add_compile_options(${sanitizers} -g1 -fno-omit-frame-pointer)
  add_link_options(${sanitizers})
elseif(VERNIER_SANITIZE_THREADS)
  add_compile_options(-fsanitize=thread -g1)
  add_link_options(-fsanitize=thread)
endif()

# Sets OUT to the .cpp files in and below the given folders, so that a new file needs no listing.
function(vernier_glob_sources out)
  list(TRANSFORM ARGN APPEND /*.cpp OUTPUT_VARIABLE patterns)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${patterns})
  set(${out} ${sources} PARENT_SCOPE)
endfunction()

# Sets OUT to the names of the folders below the current one that hold .cpp files.
function(vernier_glob_folders out)
  file(GLOB sources RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} CONFIGURE_DEPENDS */*.cpp)
  list(TRANSFORM sources REPLACE "/.*" "")
  list(REMOVE_DUPLICATES sources)
  set(${out} ${sources} PARENT_SCOPE)
endfunction()

# The kernels keep vectors in structs, which SVE's vectors of run-time length forbid, so Arm uses NEON.
# They need nothing of AVX3_DL, and Highway 1.0.3 does not compile if -march implies it.
add_compile_definitions(
  "HWY_DISABLED_TARGETS=(HWY_SVE|HWY_SVE2|HWY_SVE_256|HWY_SVE2_128|HWY_AVX3_DL)")
