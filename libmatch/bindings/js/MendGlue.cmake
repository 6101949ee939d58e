# webpack's minifier inlines the two pop()s of embind's runDestructors in the wrong order. One splice
# leaves it nothing to reorder. tests/clients/ runs webpack, to show whether this is still needed.
set(two_pops "var ptr=destructors.pop();var del=destructors.pop();")
file(READ ${GLUE} glue)
string(FIND "${glue}" "${two_pops}" found)
if(found EQUAL -1)
  file(REMOVE ${GLUE})
  message(FATAL_ERROR "This Emscripten writes runDestructors differently: update MendGlue.cmake.")
endif()
string(REPLACE "${two_pops}" "var[del,ptr]=destructors.splice(-2);" glue "${glue}")
file(WRITE ${GLUE} "${glue}")
