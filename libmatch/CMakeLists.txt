add_library(
  match
  src/autoplay.cpp
  src/board.cpp
  src/bot.cpp
  src/deal.cpp
  src/entry.cpp
  src/expected_turns.cpp
  src/game.cpp
  src/game_checks.cpp
  src/grid.cpp
  src/notation.cpp
  src/record.cpp
  src/record_load.cpp
  src/record_save.cpp
  src/review.cpp
  src/scoring.cpp
  src/timing.cpp)
add_library(match::match ALIAS match)

target_compile_features(match PUBLIC cxx_std_20)
target_include_directories(match PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>)
set_target_properties(
  match
  PROPERTIES VERSION ${PROJECT_VERSION}
             # A minor release may add fields to structs: the source stays compatible, the ABI not.
             SOVERSION ${PROJECT_VERSION_MAJOR}.${PROJECT_VERSION_MINOR}
             DEFINE_SYMBOL MATCH_EXPORTS
             CXX_VISIBILITY_PRESET hidden
             VISIBILITY_INLINES_HIDDEN ON
             POSITION_INDEPENDENT_CODE ON)
if(BUILD_SHARED_LIBS AND CMAKE_EXECUTABLE_FORMAT STREQUAL "ELF")
  target_link_options(match PRIVATE
                      LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/cmake/exports.map)
endif()

include(cmake/VectorPaths.cmake)
if(MATCH_INSTALL)
  include(cmake/Install.cmake)
endif()
