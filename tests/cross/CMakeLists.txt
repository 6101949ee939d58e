add_executable(platform-check check.cpp)
target_link_libraries(platform-check PRIVATE match-testing)
add_dependencies(tests platform-check)
add_test(NAME Platform.deals_and_plays_as_recorded COMMAND platform-check)
