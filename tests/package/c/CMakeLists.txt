# A user's project in C alone. The script `check` adds the source.
cmake_minimum_required(VERSION 4.4)
project(c_consumer LANGUAGES C)

find_package(vernier 0.1 REQUIRED COMPONENTS c)
add_executable(interface interface.c)
target_link_libraries(interface PRIVATE vernier::c m)
