match_add_tests(docs-tests examples_test.cpp)
target_link_libraries(docs-tests PRIVATE match-sandbox)
add_dependencies(docs-tests examples)
