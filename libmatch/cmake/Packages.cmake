# What cpack makes of the install rules: a .deb and a .tar.gz.
set(CPACK_GENERATOR DEB TGZ)
set(CPACK_PACKAGE_NAME libmatch)
set(CPACK_PACKAGE_CONTACT "The libmatch contributors")
set(CPACK_PACKAGE_DESCRIPTION
    "Dealing, positions, timing, scoring, saved games and computer players,
with the terminal games match-slots, match-coords and match-digits.")
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR}/packages)
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
include(CPack)
