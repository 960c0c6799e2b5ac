# The installed tree, its find_package(vernier) files and the Debian package.

include(CMakePackageConfigHelpers)
set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/vernier)

install(TARGETS vernier EXPORT vernier-targets)
install(DIRECTORY include/vernier TYPE INCLUDE)
install(FILES LICENSE TYPE DOC)
install(EXPORT vernier-targets NAMESPACE vernier:: DESTINATION ${package_dir})
write_basic_package_version_file(vernier-config-version.cmake COMPATIBILITY SameMinorVersion)
install(FILES cmake/vernier-config.cmake cmake/FindGMP.cmake
              ${PROJECT_BINARY_DIR}/vernier-config-version.cmake
        DESTINATION ${package_dir})

if(TARGET vernier_batch)
  install(TARGETS vernier_batch EXPORT vernier-batch-targets)
  install(EXPORT vernier-batch-targets NAMESPACE vernier:: DESTINATION ${package_dir})
endif()

if(TARGET vernier_c)
  set_target_properties(vernier_c PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
  install(TARGETS vernier_c EXPORT vernier-c-targets)
  install(EXPORT vernier-c-targets NAMESPACE vernier:: DESTINATION ${package_dir})
  install(FILES include/vernier.h TYPE INCLUDE)
  # Paths start from the file's own folder, so that the tree can be moved.
  file(RELATIVE_PATH include_from_lib ${CMAKE_INSTALL_FULL_LIBDIR} ${CMAKE_INSTALL_FULL_INCLUDEDIR})
  configure_file(cmake/vernier.pc.in vernier.pc @ONLY)
  install(FILES ${PROJECT_BINARY_DIR}/vernier.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
endif()

if(TARGET vernier_cli)
  set_target_properties(vernier_cli PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
  if(BUILD_SHARED_LIBS)
    file(RELATIVE_PATH library_dir ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_LIBDIR})
    set_target_properties(vernier_cli PROPERTIES INSTALL_RPATH $ORIGIN/${library_dir})
  endif()
  install(TARGETS vernier_cli)
endif()

if(PROJECT_IS_TOP_LEVEL)
  set(CPACK_GENERATOR DEB)
  set(CPACK_PACKAGE_CONTACT "The Vernier project")
  set(CPACK_PACKAGE_DESCRIPTION "A C++23 library and a program for geometry whose answers are exact.")
  set(CPACK_RESOURCE_FILE_LICENSE ${PROJECT_SOURCE_DIR}/LICENSE)
  set(CPACK_STRIP_FILES ON)
  set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
  set(CPACK_DEBIAN_PACKAGE_SECTION math)
  set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
  set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
  set(CPACK_DEBIAN_PACKAGE_DEPENDS "libboost-dev (>= 1.74), libgmp-dev, libhwy-dev (>= 1.0.3)")
  if(TARGET vernier_cli)
    # The program loads PROJ at run time, which dpkg-shlibdeps does not detect.
    string(APPEND CPACK_DEBIAN_PACKAGE_DEPENDS ", libproj${VERNIER_PROJ_ABI_VERSION}")
  endif()
  include(CPack)
endif()
