# The package's WebAssembly module. Configure it with `emcmake`.
cmake_minimum_required(VERSION 3.21)
project(libmatch-js LANGUAGES CXX)

include(../../cmake/TopLevel.cmake)
add_compile_options(-Oz -flto -fwasm-exceptions) # for std::bad_alloc alone
# Emscripten 3.1.6 turns all inlining off for a small build, even of a getter.
add_compile_options(-finline-functions)
add_compile_definitions(MATCH_PORTABLE) # no forced inlining or unrolling, which is a smaller download
# Emscripten is slow to start and to read the headers, so each target is compiled as one file.
set(CMAKE_UNITY_BUILD ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)
add_subdirectory(../../.. match)

add_executable(native native/decks.cpp native/from_js.cpp native/functions.cpp native/games.cpp
                      native/to_js.cpp ../common/watched_game.cpp)
target_include_directories(native PRIVATE ../common)
target_link_libraries(native PRIVATE match::match)
set_target_properties(match-library PROPERTIES POSITION_INDEPENDENT_CODE OFF)
# What a simulated turn runs is built for speed, since a game waits for `fairLimits`.
set(simulated autoplay bot game game_checks game_clock judge simulator)
list(TRANSFORM simulated REPLACE ".+" "../../src/\\0.cpp")
set_source_files_properties(${simulated} TARGET_DIRECTORY match-library PROPERTIES COMPILE_OPTIONS -Os)
target_link_options(
  native
  PRIVATE -Os # -Oz would link a memcpy that copies a byte at a time
  -fwasm-exceptions --bind --no-entry -sDYNAMIC_EXECUTION=0 -sFILESYSTEM=0 -sMALLOC=emmalloc
  -sINCOMING_MODULE_JS_API=[wasmBinary] -sALLOW_MEMORY_GROWTH -sINITIAL_MEMORY=1MB -sTOTAL_STACK=256KB
  -sEXPORTED_RUNTIME_METHODS=lengthBytesUTF8,stringToUTF8,UTF8ToString
  -sTEXTDECODER=1 # Emscripten's own decoder serves where there is none, as in jsdom.
  # One ES module that holds its wasm and is ready when it has run, so no bundler needs a setting.
  # The web's glue imports nothing, and uses only what Node has too.
  -sWASM_ASYNC_COMPILATION=0 -sENVIRONMENT=web)
set_target_properties(native PROPERTIES LINK_DEPENDS ${CMAKE_CURRENT_SOURCE_DIR}/make-module.mjs)
add_custom_command(TARGET native POST_BUILD COMMAND node ${CMAKE_CURRENT_SOURCE_DIR}/make-module.mjs
                                                    $<TARGET_FILE:native>)
