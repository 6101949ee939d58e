# Users link match::match. The real name keeps clear of their own targets.
add_library(
  match-library
  src/autoplay.cpp
  src/board.cpp
  src/bot.cpp
  src/bot_sides.cpp
  src/deal.cpp
  src/deal_many.cpp
  src/deck.cpp
  src/duel.cpp
  src/entry.cpp
  src/event.cpp
  src/fair_limits.cpp
  src/game.cpp
  src/game_checks.cpp
  src/game_clock.cpp
  src/game_help.cpp
  src/grid.cpp
  src/grid_text.cpp
  src/judge.cpp
  src/knowledge.cpp
  src/layout.cpp
  src/master.cpp
  src/notation.cpp
  src/par.cpp
  src/recall.cpp
  src/record.cpp
  src/record_load.cpp
  src/record_save.cpp
  src/require.cpp
  src/review.cpp
  src/review_picks.cpp
  src/rules.cpp
  src/scoring.cpp
  src/shuffle_blocks.cpp
  src/simulation.cpp
  src/simulator.cpp
  src/timing.cpp
  src/view.cpp)
add_library(match::match ALIAS match-library)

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

# What a move runs is compiled as one file, so that its many small functions can be inlined.
if(NOT CMAKE_UNITY_BUILD)
  set_target_properties(match-library PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
  set_source_files_properties(src/game.cpp src/game_checks.cpp src/game_clock.cpp src/game_help.cpp
                              src/judge.cpp PROPERTIES UNITY_GROUP game)
endif()

include(cmake/VectorPaths.cmake)
if(MATCH_INSTALL)
  include(cmake/Install.cmake)
endif()
if(MATCH_BUILD_C)
  add_subdirectory(bindings/c)
endif()
