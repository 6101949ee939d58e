# tests/docs/ runs each of these and checks what it prints.
add_custom_target(examples)
foreach(name classroom coaching dealing drill event_loop host ladder own_bot own_scoring
             saving simulate whole_game)
  add_executable(example-${name} ${name}.cpp)
  target_link_libraries(example-${name} PRIVATE match::match)
  target_precompile_headers(example-${name} REUSE_FROM match-headers)
  add_dependencies(examples example-${name})
endforeach()
