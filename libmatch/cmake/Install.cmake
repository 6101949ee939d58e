# Installs the library with a CMake package and a pkg-config file. Both find the prefix from their
# own place, so the installed tree can be moved.
include(CMakePackageConfigHelpers)

# Installs a library of the calling folder, with its headers and its pkg-config file.
# Any more arguments are the linker flags that it needs.
function(match_install target package library)
  install(TARGETS ${target} EXPORT match INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
  # Only the library and its bindings use this header.
  install(DIRECTORY include/match TYPE INCLUDE REGEX "/fields\\.hpp$" EXCLUDE)
  file(RELATIVE_PATH include_from_lib ${CMAKE_INSTALL_FULL_LIBDIR} ${CMAKE_INSTALL_FULL_INCLUDEDIR})
  set(libraries ${library} ${ARGN})
  list(JOIN libraries " " libraries)
  configure_file(${CMAKE_CURRENT_FUNCTION_LIST_DIR}/match.pc.in ${package}.pc @ONLY)
  install(FILES ${CMAKE_CURRENT_BINARY_DIR}/${package}.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
endfunction()

match_install(match-library match match)
set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/match)
install(EXPORT match NAMESPACE match:: FILE matchConfig.cmake DESTINATION ${package_dir})
write_basic_package_version_file(matchConfigVersion.cmake COMPATIBILITY SameMajorVersion)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/matchConfigVersion.cmake DESTINATION ${package_dir})
install(FILES ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/doc/libmatch
        RENAME copyright)
