# The module vernier._core. pyproject.toml drives this build.

find_package(Python 3.11 REQUIRED COMPONENTS Interpreter Development.Module)
find_package(nanobind 2.4 CONFIG REQUIRED)
find_package(Threads REQUIRED)

vernier_glob_sources(sources .)
nanobind_add_module(_core NOMINSIZE NB_SUPPRESS_WARNINGS ${sources}
  ${PROJECT_SOURCE_DIR}/src/io/column_names.cpp)
target_compile_options(nanobind-static PRIVATE -w)
target_include_directories(_core PRIVATE ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(_core PRIVATE vernier_ground Threads::Threads ${CMAKE_DL_LIBS})
target_compile_options(_core PRIVATE $<$<CONFIG:Release>:-O2>)
target_compile_definitions(_core PRIVATE VERNIER_VERSION="${PROJECT_VERSION}")
# The module finds GMP and Highway where it was built against them, with no activation.
set_target_properties(_core PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON UNITY_BUILD ON
                                       UNITY_BUILD_BATCH_SIZE 0)
# Another module's Boost or another Vernier must not stand in for ours. Calls get shorter, too.
target_link_options(_core PRIVATE $<$<PLATFORM_ID:Linux>:LINKER:--exclude-libs,ALL>)
install(TARGETS _core DESTINATION vernier)
