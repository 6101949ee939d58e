# Each test uses the library from outside in one way.
if(NOT MATCH_INSTALL OR NOT MATCH_BUILD_C OR NOT PROJECT_IS_TOP_LEVEL)
  return()
endif()
add_dependencies(tests match-c-static) # which is installed with the rest
foreach(way installed_static installed_shared embedded headers qt min_max_macros small_shuffles
            cpack conan vcpkg emscripten)
  add_test(NAME Package.${way} COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/run ${way} ${PROJECT_BINARY_DIR})
  set_tests_properties(Package.${way} PROPERTIES LABELS package TIMEOUT 900
                                                 ENVIRONMENT CXX=${CMAKE_CXX_COMPILER})
endforeach()
