# A project that has no C++ compiler.
cmake_minimum_required(VERSION 3.21)
project(c_consumer C)

find_package(match 1.2 REQUIRED)
if(NOT ONLY_STATIC)
  add_executable(play ../../../docs/examples/c/play.c)
  target_link_libraries(play PRIVATE match::c)
endif()
add_executable(fit ../../../docs/examples/c/fit.c)
target_link_libraries(fit PRIVATE match::c_static)
add_executable(refused_move ../refused_move.c)
target_link_libraries(refused_move PRIVATE match::c_static)
