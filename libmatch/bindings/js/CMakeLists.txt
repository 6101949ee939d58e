# The package's WebAssembly module. Configure it with `emcmake`.
cmake_minimum_required(VERSION 3.21)
project(libmatch-js LANGUAGES CXX)

include(../../cmake/TopLevel.cmake)
add_compile_options(-Oz -flto -fwasm-exceptions) # for std::bad_alloc alone
add_compile_definitions(MATCH_PORTABLE) # no forced inlining or unrolling, which is a smaller download
add_subdirectory(../../.. match)

add_executable(native native/from_js.cpp native/functions.cpp native/games.cpp native/to_js.cpp
                      ../common/watched_game.cpp)
target_include_directories(native PRIVATE ../common)
target_link_libraries(native PRIVATE match::match)
set_target_properties(match-library PROPERTIES POSITION_INDEPENDENT_CODE OFF)
target_link_options(
  native
  PRIVATE -Oz -fwasm-exceptions --bind --no-entry -sDYNAMIC_EXECUTION=0 -sFILESYSTEM=0 -sMALLOC=emmalloc
  -sINCOMING_MODULE_JS_API=[] -sALLOW_MEMORY_GROWTH -sINITIAL_MEMORY=1MB -sTOTAL_STACK=256KB
  -sEXPORTED_RUNTIME_METHODS=lengthBytesUTF8,stringToUTF8,UTF8ToString
  -sTEXTDECODER=1 # Emscripten's own decoder serves where there is none, as in jsdom.
  # One ES module that holds its wasm and is ready when it has run, so no bundler needs a setting.
  # The web's glue imports nothing, and uses only what Node has too.
  -sSINGLE_FILE -sWASM_ASYNC_COMPILATION=0 -sENVIRONMENT=web
  --extern-post-js=${CMAKE_CURRENT_BINARY_DIR}/export.js)
# A recent Emscripten would hold the wasm as raw bytes, which neither CMake nor every bundler keeps.
file(READ ${EMSCRIPTEN_ROOT_PATH}/src/settings.js settings)
if(settings MATCHES "var SINGLE_FILE_BINARY_ENCODE")
  target_link_options(native PRIVATE -sSINGLE_FILE_BINARY_ENCODE=0)
endif()
file(CONFIGURE OUTPUT export.js CONTENT "export default Module;\n")
add_custom_command(TARGET native POST_BUILD COMMAND ${CMAKE_COMMAND} -DGLUE=$<TARGET_FILE:native> -P
                                                    ${CMAKE_CURRENT_SOURCE_DIR}/MendGlue.cmake)
