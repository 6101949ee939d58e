# Each library holds the C++ library's own objects, so that it is the one file that an engine needs.
add_library(match-c-objects OBJECT src/analysis.cpp src/boards.cpp src/errors.cpp src/playing.cpp
                                   src/reading.cpp src/values.cpp ../common/watched_game.cpp)
target_compile_features(match-c-objects PRIVATE cxx_std_20)
target_include_directories(match-c-objects PRIVATE include ../common ../../include)
set_target_properties(match-c-objects PROPERTIES POSITION_INDEPENDENT_CODE ON UNITY_BUILD ON)
# Whatever an embedding project has chosen. Emscripten has two kinds, which cannot be mixed.
get_directory_property(options COMPILE_OPTIONS)
string(TOUPPER "CMAKE_CXX_FLAGS_${CMAKE_BUILD_TYPE}" typed_flags)
if("${CMAKE_CXX_FLAGS} ${${typed_flags}} ${options}" MATCHES -fwasm-exceptions)
  set(exceptions -fwasm-exceptions)
elseif(NOT MSVC)
  set(exceptions -fexceptions)
endif()
target_compile_options(match-c-objects PRIVATE ${exceptions})

set(objects $<TARGET_OBJECTS:match-c-objects> $<TARGET_OBJECTS:match-library>)
if(EMSCRIPTEN) # which has no shared libraries
  add_library(match-c STATIC ${objects})
else()
  add_library(match-c SHARED ${objects})
endif()
add_library(match-c-static STATIC ${objects})
add_library(match::c ALIAS match-c)
add_library(match::c_static ALIAS match-c-static)
foreach(library match-c match-c-static)
  target_include_directories(${library} PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>)
endforeach()
# The binary interface only ever grows, so the SOVERSION stays 1.
set_target_properties(match-c PROPERTIES OUTPUT_NAME match_c EXPORT_NAME c
                                         VERSION ${PROJECT_VERSION} SOVERSION 1)
set_target_properties(match-c-static PROPERTIES OUTPUT_NAME match_c_static EXPORT_NAME c_static)

# A C program that links the static library needs what a C++ compiler would have added.
set(runtime ${CMAKE_CXX_IMPLICIT_LINK_LIBRARIES})
list(FILTER runtime INCLUDE REGEX "^(stdc\\+\\+|c\\+\\+|m)$")
list(REMOVE_DUPLICATES runtime)
list(TRANSFORM runtime PREPEND -l)
if(EMSCRIPTEN) # Without the flag at the link too, nothing is caught.
  set(runtime ${exceptions})
  set(shared_runtime ${exceptions})
endif()
target_link_libraries(match-c-static INTERFACE ${runtime})
target_link_libraries(match-c INTERFACE ${shared_runtime})

# The exports are listed for the linker, which keeps macros out of the header.
if(WIN32)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS include/match/match.h)
  file(READ include/match/match.h header)
  string(REGEX MATCHALL "match_[a-z_]+\\(" functions "${header}")
  string(REGEX REPLACE "\\(;?" "\n" functions "${functions}")
  file(CONFIGURE OUTPUT exports.def CONTENT "EXPORTS\n${functions}")
  target_sources(match-c PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/exports.def)
  # Engines look for match_c.dll, and do not bring MinGW's runtime.
  set_target_properties(match-c PROPERTIES PREFIX "")
  target_link_options(match-c PRIVATE $<$<BOOL:${MINGW}>:-static>)
elseif(APPLE)
  target_link_options(match-c PRIVATE "LINKER:-exported_symbol,_match_*")
elseif(NOT EMSCRIPTEN)
  file(CONFIGURE OUTPUT exports.map CONTENT "{ global: match_*; local: *; };\n")
  target_link_options(match-c PRIVATE LINKER:--version-script=${CMAKE_CURRENT_BINARY_DIR}/exports.map)
endif()

if(MATCH_INSTALL)
  match_install(match-c match-c match_c ${shared_runtime})
  match_install(match-c-static match-c-static match_c_static ${runtime})
endif()
