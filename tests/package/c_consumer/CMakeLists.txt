# A project that has no C++ compiler.
cmake_minimum_required(VERSION 3.21)
project(c_consumer C)

find_package(match 1.2 REQUIRED)
add_executable(play ../../../docs/examples/c/play.c)
target_link_libraries(play PRIVATE match::c)
add_executable(fit ../../../docs/examples/c/fit.c)
target_link_libraries(fit PRIVATE match::c_static)
