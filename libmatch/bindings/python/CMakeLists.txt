# The extension module. pip runs this, by way of pyproject.toml; the C++ build never does.
cmake_minimum_required(VERSION 3.21)
project(libmatch-python LANGUAGES CXX)
set(root ${CMAKE_CURRENT_SOURCE_DIR}/../../..)

find_package(Python 3.11 REQUIRED COMPONENTS Interpreter Development.Module NumPy)
find_package(nanobind CONFIG REQUIRED)
# Compiling each target as one file reads the headers once, which shortens an install.
set(CMAKE_UNITY_BUILD ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)
# Made first, to keep our warnings away from its code.
nanobind_build_library(nanobind-static AS_SYSINCLUDE)
set_target_properties(nanobind-static PROPERTIES COMPILE_WARNING_AS_ERROR OFF)
include(${root}/libmatch/cmake/TopLevel.cmake)

# Lets the library's code be inlined into the loops of simulations.
include(CheckIPOSupported)
check_ipo_supported(RESULT CMAKE_INTERPROCEDURAL_OPTIMIZATION)
set(BUILD_SHARED_LIBS OFF)
add_subdirectory(${root} match EXCLUDE_FROM_ALL)

nanobind_add_module(
  _core NOMINSIZE NB_SUPPRESS_WARNINGS NB_DOMAIN libmatch
  src/analysis.cpp
  src/array.cpp
  src/boards.cpp
  src/bots.cpp
  src/convert.cpp
  src/environments.cpp
  src/episodes.cpp
  src/games.cpp
  src/module.cpp
  src/values.cpp)
target_link_libraries(_core PRIVATE match::match Python::NumPy)

nanobind_add_stub(stub MODULE _core OUTPUT _core.pyi PYTHON_PATH $<TARGET_FILE_DIR:_core>
                  DEPENDS _core)
install(TARGETS _core LIBRARY DESTINATION libmatch)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/_core.pyi DESTINATION libmatch)
