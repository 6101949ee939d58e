# An overlay port of the C++ library. It builds the clone that it lies in.
get_filename_component(source "${CMAKE_CURRENT_LIST_DIR}/../../.." ABSOLUTE)
vcpkg_cmake_configure(SOURCE_PATH "${source}" OPTIONS -DMATCH_BUILD_APPS=OFF -DMATCH_BUILD_TESTS=OFF
                                                      -DMATCH_BUILD_BENCH=OFF -DMATCH_BUILD_C=OFF)
vcpkg_cmake_install()
vcpkg_cmake_config_fixup(PACKAGE_NAME match CONFIG_PATH lib/cmake/match)
vcpkg_fixup_pkgconfig()
foreach(spare debug/include debug/share share/doc)
  file(REMOVE_RECURSE "${CURRENT_PACKAGES_DIR}/${spare}")
endforeach()
vcpkg_install_copyright(FILE_LIST "${source}/LICENSE")
