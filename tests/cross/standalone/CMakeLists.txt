# The platform check without GoogleTest, for other targets. Given BOOST_SOURCE, the games and
# the C library too.
cmake_minimum_required(VERSION 3.21)
project(platform_check CXX)
set(source ${PROJECT_SOURCE_DIR}/../../..)
include(${source}/libmatch/cmake/TopLevel.cmake)

if(BOOST_SOURCE)
  file(GLOB boost_files ${BOOST_SOURCE}/src/*.cpp)
  add_library(boost_program_options STATIC ${boost_files})
  add_library(Boost::program_options ALIAS boost_program_options)
  target_include_directories(boost_program_options SYSTEM PUBLIC ${BOOST_SOURCE}/include)
  target_compile_options(boost_program_options PRIVATE -w)
  set(MATCH_BUILD_APPS ON CACHE STRING "")
  set(MATCH_BUILD_C ON CACHE BOOL "")
endif()
add_subdirectory(${source} match)

add_executable(platform-check ../check.cpp)
target_include_directories(platform-check PRIVATE ${source}/tests)
target_compile_definitions(platform-check PRIVATE MATCH_SOURCE_DIR="${source}")
target_link_libraries(platform-check PRIVATE match::match)
