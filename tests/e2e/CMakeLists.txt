pkg_check_modules(XTEST REQUIRED IMPORTED_TARGET x11 xi xtst)
add_executable(fake-mouse fake_mouse.c)
target_link_libraries(fake-mouse PRIVATE PkgConfig::XTEST)

add_library(keep-libraries MODULE keep_libraries.c)
add_library(close-lid MODULE close_lid.c)
set_target_properties(keep-libraries close-lid PROPERTIES
                      LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}
                      COMPILE_OPTIONS "" LINK_OPTIONS "") # no sanitizer, as xdotool loads them too

parlour_sources(sources display)
add_executable(display-tests ${sources})
target_link_libraries(display-tests PRIVATE test-support parlour-app)

file(GLOB scripts CONFIGURE_DEPENDS *_test.sh)
foreach(script ${scripts})
  get_filename_component(name ${script} NAME_WE)
  parlour_test(e2e/${name} ${script} ${PROJECT_BINARY_DIR})
endforeach()
