add_executable(sampler sampler.c)
target_link_libraries(sampler PRIVATE parlour-app)
add_dependencies(sampler parlour-resources)

file(GLOB scripts CONFIGURE_DEPENDS *_test.js)
foreach(script ${scripts})
  get_filename_component(name ${script} NAME_WE)
  parlour_test(browser/${name} ${CMAKE_CURRENT_SOURCE_DIR}/run ${PROJECT_BINARY_DIR} ${script})
endforeach()
