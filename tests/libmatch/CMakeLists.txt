match_add_tests(
  library-tests
  analysis_test.cpp
  autoplay_test.cpp
  blocks_test.cpp
  board_test.cpp
  bot_test.cpp
  deal_test.cpp
  deck_test.cpp
  fading_test.cpp
  fitting_test.cpp
  game_test.cpp
  help_test.cpp
  holes_test.cpp
  host_test.cpp
  knowledge_test.cpp
  layout_test.cpp
  limits_test.cpp
  master_test.cpp
  names_test.cpp
  notation_test.cpp
  playthrough_test.cpp
  preview_test.cpp
  random_play_test.cpp
  record_test.cpp
  result_test.cpp
  review_picks_test.cpp
  scoring_test.cpp
  shuffle_test.cpp
  sides_test.cpp
  simulation_test.cpp
  timing_test.cpp
  view_test.cpp)
target_include_directories(library-tests PRIVATE ${PROJECT_SOURCE_DIR}/libmatch/src)
if(NOT BUILD_SHARED_LIBS) # which hides what these test
  target_sources(library-tests PRIVATE deal_many_test.cpp duel_test.cpp)
  if(MATCH_HAS_VECTOR16)
    target_sources(library-tests PRIVATE wide_lanes.cpp)
    set_source_files_properties(wide_lanes.cpp PROPERTIES COMPILE_OPTIONS -Wno-psabi)
    target_compile_definitions(library-tests PRIVATE MATCH_HAS_VECTOR16)
  endif()
endif()

match_add_tests(allocation-tests allocation_test.cpp)
if(TARGET match::c)
  find_package(Threads REQUIRED)
  target_sources(library-tests PRIVATE bindings/c/calls_test.cpp bindings/c/playthrough_test.cpp)
  target_link_libraries(library-tests PRIVATE match::c Threads::Threads)
  add_subdirectory(bindings/c)
endif()
