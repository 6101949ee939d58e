# The optional parts of the project. Each is ON, OFF, or AUTO: built if what it needs is installed.

function(match_part name description)
  set(default OFF)
  if(PROJECT_IS_TOP_LEVEL)
    set(default AUTO)
  endif()
  set(${name} ${default} CACHE STRING "${description}: ON, OFF or AUTO")
  set_property(CACHE ${name} PROPERTY STRINGS ON OFF AUTO)
endfunction()

# Leaves the calling directory unless the variable named by `found` is true. That is an error if the
# part is ON, and a notice if it is AUTO.
macro(match_needs part found what)
  if(NOT ${found})
    file(RELATIVE_PATH match_folder ${PROJECT_SOURCE_DIR} ${CMAKE_CURRENT_SOURCE_DIR})
    if(NOT ${part} STREQUAL "AUTO")
      message(FATAL_ERROR "${match_folder}/ needs ${what}. Install it, or set ${part}=OFF.")
    endif()
    message(STATUS "Not building ${match_folder}/, which needs ${what}")
    return()
  endif()
endmacro()
