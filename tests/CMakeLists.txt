find_package(GTest CONFIG QUIET)
match_needs(MATCH_BUILD_TESTS GTest_FOUND "GoogleTest (libgtest-dev)")
include(GoogleTest)

# Builds all that the tests run.
add_custom_target(tests)

# Test code gains little from the optimiser, and takes three times as long to build with it.
if(NOT MSVC AND NOT MATCH_LIBFUZZER)
  add_compile_options(-O0)
endif()

add_library(match-testing INTERFACE)
target_include_directories(match-testing INTERFACE ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(match-testing INTERFACE match::match)
target_compile_definitions(
  match-testing INTERFACE MATCH_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
                          MATCH_BIN_DIR="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")

# Reading these is most of the work of compiling an example or a fuzz target, so it is done once.
file(CONFIGURE OUTPUT empty.cpp CONTENT "")
add_library(match-headers OBJECT ${CMAKE_CURRENT_BINARY_DIR}/empty.cpp)
target_link_libraries(match-headers PRIVATE match::match)
target_precompile_headers(match-headers PRIVATE <match/match.hpp> <iostream>)

function(match_add_tests name)
  add_executable(${name} ${ARGN})
  target_link_libraries(${name} PRIVATE match-testing GTest::gtest_main)
  # Most of a file's time goes to the same headers, so the files are compiled in batches.
  set_target_properties(${name} PROPERTIES UNITY_BUILD ON)
  gtest_discover_tests(${name} DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 NO_PRETTY_VALUES)
  add_dependencies(tests ${name})
endfunction()

add_subdirectory(${PROJECT_SOURCE_DIR}/docs/examples examples)
add_subdirectory(libmatch)
add_subdirectory(cross)
if(UNIX)
  add_subdirectory(support)
  add_subdirectory(docs)
  if(TARGET match-apps)
    add_subdirectory(apps)
    add_subdirectory(fuzz)
    add_subdirectory(package)
  endif()
endif()
