if(NOT TARGET Boost::program_options)
  find_package(Boost 1.74 CONFIG QUIET COMPONENTS program_options)
endif()
if(TARGET Boost::program_options)
  set(boost_found TRUE)
endif()
match_needs(MATCH_BUILD_APPS boost_found "Boost.Program_options (libboost-program-options-dev)")

set(system $<IF:$<BOOL:${WIN32}>,windows,posix>)
add_library(
  match-apps STATIC
  common/canvas/canvas.cpp
  common/canvas/cells.cpp
  common/console.cpp
  common/draw/layout.cpp
  common/draw/log.cpp
  common/draw/presentation.cpp
  common/draw/screen.cpp
  common/files/save_file.cpp
  common/launch/ending.cpp
  common/launch/launch.cpp
  common/launch/setup.cpp
  common/options/options.cpp
  common/platform/${system}_files.cpp
  common/platform/${system}_terminal.cpp
  common/play/controller.cpp
  common/play/entry.cpp
  common/play/picks.cpp
  common/terminal/keys.cpp
  common/terminal/script.cpp
  common/terminal/terminal.cpp
  common/text/lines.cpp
  common/text/symbols.cpp
  common/text/utf8.cpp)
# These files spend most of their time on the same headers, so they are compiled in batches.
set_target_properties(match-apps PROPERTIES UNITY_BUILD ON)
target_include_directories(match-apps PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_compile_definitions(match-apps PRIVATE BOOST_NOWIDE_NO_LIB) # Only its headers are used.
target_link_libraries(match-apps PUBLIC match::match PRIVATE Boost::program_options)

add_executable(match-slots slots/main.cpp slots/board.cpp slots/settings.cpp)
add_executable(match-coords coords/main.cpp coords/board.cpp coords/results.cpp)
add_executable(match-digits digits/main.cpp)

set(man_dir ${PROJECT_SOURCE_DIR}/docs/man)
file(READ ${man_dir}/common.mdoc common_sections)
string(STRIP "${common_sections}" common_sections)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${man_dir}/common.mdoc)

foreach(game match-slots match-coords match-digits)
  target_link_libraries(${game} PRIVATE match-apps)
  set_target_properties(${game} PROPERTIES UNITY_BUILD ON)
  configure_file(${man_dir}/${game}.6.in ${PROJECT_BINARY_DIR}/man/${game}.6 @ONLY)
  if(MATCH_INSTALL)
    if(BUILD_SHARED_LIBS AND UNIX)
      file(RELATIVE_PATH to_lib ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_LIBDIR})
      set_target_properties(${game} PROPERTIES INSTALL_RPATH $<IF:$<PLATFORM_ID:Darwin>,@loader_path,$ORIGIN>/${to_lib})
    endif()
    install(TARGETS ${game})
    install(FILES ${PROJECT_BINARY_DIR}/man/${game}.6 DESTINATION ${CMAKE_INSTALL_MANDIR}/man6)
  endif()
endforeach()
