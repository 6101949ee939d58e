find_package(Threads REQUIRED)
match_add_tests(c-tests calls_test.cpp playthrough_test.cpp)
target_link_libraries(c-tests PRIVATE match::c Threads::Threads)

# v1/ stands for every program built against the first release of the C library. Never edit it.
enable_language(C)
add_executable(c-client-v1 v1/client.c)
target_include_directories(c-client-v1 BEFORE PRIVATE v1)
target_link_libraries(c-client-v1 PRIVATE match::c)
set_target_properties(c-client-v1 PROPERTIES LINKER_LANGUAGE CXX) # which brings the sanitizers
add_dependencies(tests c-client-v1)
add_test(NAME C.a_client_of_version_1_still_runs COMMAND c-client-v1)
