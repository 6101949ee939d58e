# v1/ and v2/ stand for the programs that were built against 1.2 and 1.3. Never edit them.
enable_language(C)
function(add_old_client client header)
  set(name c-client-${client}-on-${header})
  add_executable(${name} ${client}/client.c)
  target_include_directories(${name} BEFORE PRIVATE ${header})
  target_link_libraries(${name} PRIVATE match::c)
  set_target_properties(${name} PROPERTIES LINKER_LANGUAGE CXX) # which brings the sanitizers
  add_dependencies(tests ${name})
  add_test(NAME C.client_${client}_built_with_header_${header}_still_runs COMMAND ${name})
endfunction()
add_old_client(v1 v1)
add_old_client(v1 v2)
add_old_client(v2 v2)
