match_add_tests(
  app-tests
  command_line_test.cpp
  controller_test.cpp
  coords_test.cpp
  decoding_test.cpp
  digits_test.cpp
  input_test.cpp
  manual_test.cpp
  save_file_test.cpp
  saving_test.cpp
  slots_test.cpp)
target_link_libraries(app-tests PRIVATE match-apps match-sandbox)
target_compile_definitions(app-tests PRIVATE MATCH_MAN_DIR="${PROJECT_BINARY_DIR}/man")
add_dependencies(app-tests match-slots match-coords match-digits)

add_subdirectory(terminal)
