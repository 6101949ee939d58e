cmake_minimum_required(VERSION 3.21)
project(consumer CXX)

add_custom_target(match) # A user may well have one of this name.

if(WAY STREQUAL "add_subdirectory")
  add_subdirectory(${FROM} _deps/match-build) # where FetchContent builds it
elseif(WAY STREQUAL "fetch_content")
  include(FetchContent)
  FetchContent_Declare(match GIT_REPOSITORY ${FROM} GIT_TAG main)
  FetchContent_MakeAvailable(match)
else()
  find_package(match 1.0 REQUIRED)
endif()

add_executable(consumer main.cpp)
target_link_libraries(consumer PRIVATE match::match)
add_executable(one_pick ../one_pick.cpp)
target_link_libraries(one_pick PRIVATE match::match)
