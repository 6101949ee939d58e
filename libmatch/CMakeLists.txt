# Users link match::match. The real name keeps clear of their own targets.
add_library(match-library src/deal.cpp src/deal_many.cpp src/deck.cpp src/record.cpp
                          src/shuffle_blocks.cpp)
add_library(match::match ALIAS match-library)

# Files that programs link together are compiled as one, so that the headers are read once and
# the many small functions of a move can be inlined.
if(NOT CMAKE_UNITY_BUILD)
  set_target_properties(match-library PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
endif()
function(match_add_part part)
  list(TRANSFORM ARGN REPLACE ".+" "src/\\0.cpp")
  target_sources(match-library PRIVATE ${ARGN})
  set_source_files_properties(${ARGN} PROPERTIES UNITY_GROUP ${part})
endfunction()
match_add_part(basics board grid require rules timing)
match_add_part(game event game game_checks game_clock game_help judge)
match_add_part(display entry grid_text layout notation scoring view)
match_add_part(saving record_load record_save)
match_add_part(analysis par recall review review_picks)
match_add_part(bots autoplay bot bot_sides duel knowledge master)
match_add_part(simulation fair_limits simulation simulator)

target_compile_features(match-library PUBLIC cxx_std_20)
target_include_directories(match-library PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>)
set_target_properties(
  match-library
  PROPERTIES OUTPUT_NAME match
             EXPORT_NAME match
             VERSION ${PROJECT_VERSION}
             # A minor release may add fields to structs: the source stays compatible, the ABI not.
             SOVERSION ${PROJECT_VERSION_MAJOR}.${PROJECT_VERSION_MINOR}
             DEFINE_SYMBOL MATCH_EXPORTS
             CXX_VISIBILITY_PRESET hidden
             VISIBILITY_INLINES_HIDDEN ON
             POSITION_INDEPENDENT_CODE ON)
if(BUILD_SHARED_LIBS AND CMAKE_EXECUTABLE_FORMAT STREQUAL "ELF")
  target_link_options(match-library PRIVATE
                      LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/cmake/exports.map)
endif()

# A project that names no build type would get a library that is slow, and twice as large.
if(NOT MSVC AND NOT CMAKE_CXX_FLAGS MATCHES "(^| )-[Og]")
  target_compile_options(match-library BEFORE PRIVATE $<$<CONFIG:>:-O2>)
endif()

include(cmake/VectorPaths.cmake)
if(MATCH_INSTALL)
  include(cmake/Install.cmake)
endif()
if(MATCH_BUILD_C)
  add_subdirectory(bindings/c)
endif()
