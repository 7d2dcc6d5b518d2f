# These install what is already built, and a sanitized library would not link into a plain program.
if(PARLOUR_SANITIZE OR NOT CMAKE_SYSTEM_NAME STREQUAL Linux)
  return()
endif()

set(checks tree outside symbols examples)
if(EXISTS /etc/debian_version)
  list(APPEND checks fonts)
  # A .deb can depend only on Debian's own SDL.
  pkg_get_variable(sdl_prefix sdl2 prefix)
  if(sdl_prefix STREQUAL /usr)
    list(APPEND checks deb)
  endif()
endif()
foreach(check ${checks})
  parlour_test(install/${check} ${CMAKE_CURRENT_SOURCE_DIR}/${check} ${PROJECT_BINARY_DIR})
  # Every install writes its manifest into the build folder. So they take turns, and start early.
  set_tests_properties(install/${check} PROPERTIES RESOURCE_LOCK install-manifest COST 50)
endforeach()
