# libmatch_c holds the C++ library's own objects, so that it is the one file that an engine needs.
add_library(match-c SHARED src/match.cpp src/values.cpp ../common/watched_game.cpp
                           $<TARGET_OBJECTS:match-library>)
add_library(match::c ALIAS match-c)
target_compile_features(match-c PRIVATE cxx_std_20)
target_include_directories(match-c PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>
                           PRIVATE ../common ../../include)
# The binary interface only ever grows, so the SOVERSION stays 1.
set_target_properties(match-c PROPERTIES OUTPUT_NAME match_c EXPORT_NAME c
                                         VERSION ${PROJECT_VERSION} SOVERSION 1)
if(NOT MSVC)
  target_compile_options(match-c PRIVATE -fexceptions) # whatever an embedding project has chosen
endif()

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
else()
  file(CONFIGURE OUTPUT exports.map CONTENT "{ global: match_*; local: *; };\n")
  target_link_options(match-c PRIVATE LINKER:--version-script=${CMAKE_CURRENT_BINARY_DIR}/exports.map)
endif()

if(MATCH_INSTALL)
  match_install(match-c match-c match_c)
endif()
