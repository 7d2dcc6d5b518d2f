add_executable(sampler sampler.c)
target_link_libraries(sampler PRIVATE parlour-app)
add_dependencies(sampler parlour-resources)

file(GLOB scripts CONFIGURE_DEPENDS *_test.js)
foreach(script ${scripts})
  get_filename_component(name ${script} NAME_WE)
  add_test(NAME browser/${name}
           COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/run ${PROJECT_BINARY_DIR} ${script})
  # A phone that is starved for a second and a half counts as lost.
  set_tests_properties(browser/${name} PROPERTIES TIMEOUT 300 PROCESSORS 2)
endforeach()
