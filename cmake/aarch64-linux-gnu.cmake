# Toolchain for 64-bit Arm, with the tests run by qemu-user. `scripts/test --preset arm` installs
# conda-forge's cross compiler in build/arm64-compiler, and Debian's libraries in build/arm64-root.

set(CMAKE_SYSTEM_NAME Linux)
set(CMAKE_SYSTEM_PROCESSOR aarch64)
set(CMAKE_LIBRARY_ARCHITECTURE aarch64-linux-gnu)
cmake_path(SET arm_compiler NORMALIZE ${CMAKE_CURRENT_LIST_DIR}/../build/arm64-compiler)
set(CMAKE_C_COMPILER ${arm_compiler}/bin/aarch64-conda-linux-gnu-gcc)
set(CMAKE_CXX_COMPILER ${arm_compiler}/bin/aarch64-conda-linux-gnu-g++)
file(GLOB arm_runtime ${arm_compiler}/lib/gcc/aarch64-conda-linux-gnu/*)

cmake_path(SET arm_root NORMALIZE ${CMAKE_CURRENT_LIST_DIR}/../build/arm64-root)
set(CMAKE_FIND_ROOT_PATH ${arm_root})
set(CMAKE_FIND_ROOT_PATH_MODE_PROGRAM NEVER)
foreach(kind LIBRARY INCLUDE PACKAGE)
  set(CMAKE_FIND_ROOT_PATH_MODE_${kind} ONLY)
endforeach()

set(arm_libraries ${arm_root}/usr/lib/aarch64-linux-gnu)
set(CMAKE_EXE_LINKER_FLAGS_INIT -Wl,-rpath-link,${arm_libraries})
# A named processor, as the emulator's default has pointer authentication, which is slow.
set(CMAKE_CROSSCOMPILING_EMULATOR
    qemu-aarch64 -cpu neoverse-n1 -L ${arm_compiler}/aarch64-conda-linux-gnu/sysroot
    -E LD_LIBRARY_PATH=${arm_runtime}:${arm_libraries}:${arm_root}/lib/aarch64-linux-gnu)
