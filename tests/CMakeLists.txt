find_package(PkgConfig REQUIRED)
pkg_check_modules(CUNIT REQUIRED IMPORTED_TARGET cunit)

add_library(test-support OBJECT support/test.c)
target_include_directories(test-support PUBLIC .)
target_link_libraries(test-support PUBLIC PkgConfig::CUNIT)

# One program for a folder under tests/, and one CTest entry for each *_test.c in it.
function(parlour_test_folder folder)
  parlour_sources(sources ${PROJECT_SOURCE_DIR}/tests/${folder})
  add_executable(${folder}-tests ${sources})
  target_link_libraries(${folder}-tests PRIVATE test-support ${ARGN})
  list(FILTER sources INCLUDE REGEX "_test\\.c$")
  foreach(source ${sources})
    get_filename_component(suite ${source} NAME_WE)
    add_test(NAME ${folder}/${suite} COMMAND ${folder}-tests ${suite})
    set_tests_properties(${folder}/${suite} PROPERTIES TIMEOUT 300)
  endforeach()
endfunction()

parlour_test_folder(core parlour-coach)
target_include_directories(core-tests PRIVATE ../core)

parlour_test_folder(app parlour-app)
add_dependencies(app-tests parlour-resources)

add_test(NAME cli COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/cli/run $<TARGET_FILE:parlour-cli>)
add_test(NAME translations COMMAND ${PROJECT_SOURCE_DIR}/res/po/update --check)
add_subdirectory(store)
if(NOT WIN32 AND NOT APPLE)
  add_subdirectory(e2e)
endif()
add_subdirectory(bench)
add_subdirectory(install)
