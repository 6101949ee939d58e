match_add_tests(docs-tests examples_test.cpp)
target_link_libraries(docs-tests PRIVATE match-sandbox)
add_dependencies(docs-tests examples)

find_package(SDL2 CONFIG QUIET)
if(TARGET SDL2::SDL2)
  add_library(example-window OBJECT ${PROJECT_SOURCE_DIR}/docs/examples/window.cpp)
  target_link_libraries(example-window PUBLIC match::match SDL2::SDL2)
  # The test gives it a clock, and looks at each of its frames.
  target_compile_definitions(
    example-window PRIVATE main=window_main SDL_GetTicks64=test_ticks SDL_Delay=test_delay
                           SDL_RenderPresent=test_present)
  match_add_tests(window-tests window_test.cpp)
  target_link_libraries(window-tests PRIVATE example-window)
endif()
