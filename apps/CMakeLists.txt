if(NOT TARGET Boost::program_options)
  find_package(Boost 1.74 CONFIG QUIET COMPONENTS program_options)
endif()
if(TARGET Boost::program_options)
  set(boost_found TRUE)
endif()
match_needs(MATCH_BUILD_APPS boost_found "Boost.Program_options (libboost-program-options-dev)")

add_library(
  match-apps STATIC
  common/app.cpp
  common/cells.cpp
  common/ending.cpp
  common/options.cpp
  common/picks.cpp
  common/platform/$<IF:$<BOOL:${WIN32}>,windows,posix>.cpp
  common/session.cpp
  common/setup.cpp
  common/symbols.cpp
  common/table.cpp
  common/terminal/console.cpp
  common/terminal/display.cpp
  common/terminal/input.cpp
  common/terminal/layout.cpp
  common/terminal/text.cpp)
target_include_directories(match-apps PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(match-apps PUBLIC match::match PRIVATE Boost::program_options)

add_executable(match-slots slots/main.cpp slots/board.cpp slots/settings.cpp)
add_executable(match-coords coords/main.cpp coords/board.cpp)
add_executable(match-digits digits/main.cpp)

foreach(game match-slots match-coords match-digits)
  target_link_libraries(${game} PRIVATE match-apps)
endforeach()
