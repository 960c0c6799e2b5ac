# PROJ is loaded on first use and not linked, because its own dependencies take longer to load than
# a small job takes to run.
find_library(PROJ_LIBRARY proj REQUIRED)
cmake_path(GET PROJ_LIBRARY PARENT_PATH proj_directory)
find_path(PROJ_INCLUDE_DIR proj.h HINTS ${proj_directory}/../include REQUIRED)
file(REAL_PATH ${PROJ_LIBRARY} proj_path)
string(REGEX REPLACE "(\\.so\\.([0-9]+))[.0-9]*$" "\\1" proj_path ${proj_path})
set(VERNIER_PROJ_ABI_VERSION "${CMAKE_MATCH_2}" CACHE INTERNAL "The number in PROJ's soname")

vernier_glob_sources(sources .)
add_library(vernier_crs STATIC ${sources})
target_include_directories(vernier_crs PUBLIC .. ../../include)
target_include_directories(vernier_crs SYSTEM PRIVATE ${PROJ_INCLUDE_DIR})
target_compile_definitions(vernier_crs PRIVATE
  VERNIER_PROJ_PATH="${proj_path}" VERNIER_PROJ_DATA_DIRECTORY="${proj_directory}/../share/proj")
target_link_libraries(vernier_crs PRIVATE $<TARGET_NAME_IF_EXISTS:vernier> ${CMAKE_DL_LIBS})
target_link_libraries(vernier_crs PUBLIC GMP::gmp Boost::headers)
set_target_properties(vernier_crs PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
