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

set(man_dir ${PROJECT_SOURCE_DIR}/docs/man)
file(READ ${man_dir}/common.mdoc common_sections)
string(STRIP "${common_sections}" common_sections)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${man_dir}/common.mdoc)

foreach(game match-slots match-coords match-digits)
  target_link_libraries(${game} PRIVATE match-apps)
  configure_file(${man_dir}/${game}.6.in ${PROJECT_BINARY_DIR}/man/${game}.6 @ONLY)
  if(MATCH_INSTALL)
    if(BUILD_SHARED_LIBS AND CMAKE_EXECUTABLE_FORMAT STREQUAL "ELF")
      file(RELATIVE_PATH to_lib ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_LIBDIR})
      set_target_properties(${game} PROPERTIES INSTALL_RPATH $ORIGIN/${to_lib})
    endif()
    install(TARGETS ${game})
    install(FILES ${PROJECT_BINARY_DIR}/man/${game}.6 DESTINATION ${CMAKE_INSTALL_MANDIR}/man6)
  endif()
endforeach()
