# Compiles through ccache where it is installed, unless the caller has named a launcher.

find_program(VERNIER_CCACHE ccache)
mark_as_advanced(VERNIER_CCACHE)
if(VERNIER_CCACHE)
  foreach(language C CXX)
    if(NOT DEFINED CMAKE_${language}_COMPILER_LAUNCHER
       AND NOT DEFINED ENV{CMAKE_${language}_COMPILER_LAUNCHER})
      # Relative paths let checkouts share results. The compiler may be a wrapper script, whose
      # timestamp survives an upgrade. Precompiled headers are cached only with this sloppiness.
      set(CMAKE_${language}_COMPILER_LAUNCHER
          env CCACHE_BASEDIR=${CMAKE_SOURCE_DIR} "CCACHE_COMPILERCHECK=%compiler% --version"
          CCACHE_SLOPPINESS=pch_defines,time_macros ${VERNIER_CCACHE})
    endif()
  endforeach()
endif()
