vernier_glob_sources(sources .)
add_library(vernier_c SHARED ${sources})
add_library(vernier::c ALIAS vernier_c)
target_include_directories(vernier_c
  PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
         $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>
  PRIVATE ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(vernier_c PRIVATE vernier::batch)
target_compile_options(vernier_c PRIVATE $<$<CONFIG:Release,>:-O2>)
set_source_files_properties(status.cpp PROPERTIES COMPILE_DEFINITIONS VERNIER_VERSION="${PROJECT_VERSION}")
set_target_properties(vernier_c PROPERTIES
  EXPORT_NAME c
  VERSION ${PROJECT_VERSION}
  SOVERSION ${PROJECT_VERSION_MAJOR}.${PROJECT_VERSION_MINOR}
  LINK_DEPENDS ${CMAKE_CURRENT_SOURCE_DIR}/exports.map)

# The C++ inside stays private, so it cannot mix with a caller's copy built under other flags.
if(APPLE)
  target_link_options(vernier_c PRIVATE LINKER:-exported_symbol,_vernier_*)
else()
  target_link_options(vernier_c PRIVATE LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/exports.map)
endif()
