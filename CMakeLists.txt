cmake_minimum_required(VERSION 3.21)

file(STRINGS libmatch/include/match/version.hpp version_line REGEX "version = ")
string(REGEX MATCH "[0-9]+\\.[0-9]+\\.[0-9]+" version "${version_line}")
# Before project(), which would choose Debug for MSVC.
if(CMAKE_SOURCE_DIR STREQUAL CMAKE_CURRENT_SOURCE_DIR AND NOT DEFINED ENV{CMAKE_BUILD_TYPE})
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type")
endif()
project(
  match
  VERSION ${version}
  DESCRIPTION "The rules of Memory (Concentration) as a C++20 library"
  LANGUAGES CXX)

include(libmatch/cmake/Parts.cmake)
match_part(MATCH_BUILD_APPS "Build the three games")
match_part(MATCH_BUILD_TESTS "Build the tests and examples")
match_part(MATCH_BUILD_BENCH "Build the benchmarks")
option(MATCH_BUILD_C "Build the C library" ${PROJECT_IS_TOP_LEVEL})
option(MATCH_INSTALL "Add install rules" ${PROJECT_IS_TOP_LEVEL})

if(PROJECT_IS_TOP_LEVEL)
  include(libmatch/cmake/TopLevel.cmake)
endif()
if(MATCH_INSTALL)
  include(GNUInstallDirs)
endif()

add_subdirectory(libmatch)
if(MATCH_BUILD_APPS)
  add_subdirectory(apps)
endif()
if(MATCH_BUILD_BENCH)
  add_subdirectory(bench)
endif()
if(MATCH_BUILD_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
if(MATCH_INSTALL AND PROJECT_IS_TOP_LEVEL)
  include(libmatch/cmake/Packages.cmake)
endif()
