# Sets `variable` to the C files in the given folders, so that a new file needs no entry here.
function(parlour_sources variable)
  list(TRANSFORM ARGN APPEND "/*.c")
  file(GLOB_RECURSE found CONFIGURE_DEPENDS ${ARGN})
  set(${variable} ${found} PARENT_SCOPE)
endfunction()
