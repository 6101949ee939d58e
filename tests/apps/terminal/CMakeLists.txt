find_library(MATCH_VTERM vterm)
match_needs(MATCH_BUILD_TESTS MATCH_VTERM "libvterm (libvterm-dev)")

target_sources(app-tests PRIVATE keyboard_test.cpp pointing_test.cpp screen_test.cpp signal_test.cpp terminal.cpp)
target_link_libraries(app-tests PRIVATE ${MATCH_VTERM} util)
