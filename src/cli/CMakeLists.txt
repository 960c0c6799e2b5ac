# Each NAME is a file commands/NAME.cpp that defines NAME_command(). --help keeps this order.
set(commands
  hull
  diameter
  width
  rect
  circle
  distance
  clearance
  minkowski
  classify
  area
  lattice
  intersections
  node
  locate
  validate
  check
  sweep
  map
  generate
)

find_package(CLI11 2.1 CONFIG REQUIRED)

list(TRANSFORM commands REPLACE ".+" "Command \\0_command()" OUTPUT_VARIABLE declarations)
list(TRANSFORM commands APPEND "_command()" OUTPUT_VARIABLE calls)
list(JOIN calls ", " calls)
configure_file(command_table.cpp.in command_table.cpp @ONLY)

list(TRANSFORM commands REPLACE ".+" "commands/\\0.cpp" OUTPUT_VARIABLE command_sources)
file(GLOB sources CONFIGURE_DEPENDS *.cpp check/*.cpp)
list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
add_library(vernier_commands STATIC
  ${sources} ${command_sources} ${CMAKE_CURRENT_BINARY_DIR}/command_table.cpp)
target_link_libraries(vernier_commands PUBLIC vernier_io vernier_ground PRIVATE CLI11::CLI11)
# Most of a file's time would go to its headers, so they compile as one.
set_target_properties(vernier_commands PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
target_compile_options(vernier_commands PRIVATE $<$<CONFIG:Release>:-O2>)
# CLI11 runs once and takes long to optimise. At -O0 the linker would give the whole program this
# file's slow copies of std::string's members.
set_source_files_properties(arguments.cpp PROPERTIES
  SKIP_UNITY_BUILD_INCLUSION ON COMPILE_OPTIONS $<$<CONFIG:Release>:-O1>
  COMPILE_DEFINITIONS VERNIER_VERSION="${PROJECT_VERSION}")

add_executable(vernier_cli main.cpp)
set_target_properties(vernier_cli PROPERTIES OUTPUT_NAME vernier)
target_link_libraries(vernier_cli PRIVATE vernier_commands)
