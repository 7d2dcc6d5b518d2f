find_package(PkgConfig REQUIRED)
pkg_check_modules(CUNIT REQUIRED IMPORTED_TARGET cunit)

add_library(test-support OBJECT support/test.c)
target_include_directories(test-support PUBLIC .)
target_link_libraries(test-support PUBLIC PkgConfig::CUNIT)

# A test that lives by the real clock mostly waits, but must not be kept waiting. So those start
# first, one of each folder at a time, and the others get the processor time that they leave.
set(real_time_tests "^(browser/|e2e/|phones/|app/sound_test|store/lock_test)")
find_program(NICE nice REQUIRED)

function(parlour_test name)
  if(name MATCHES ${real_time_tests})
    get_filename_component(folder ${name} DIRECTORY)
    add_test(NAME ${name} COMMAND ${ARGN})
    set_tests_properties(${name} PROPERTIES TIMEOUT 300 RESOURCE_LOCK ${folder} COST 1000)
  else()
    add_test(NAME ${name} COMMAND ${NICE} ${ARGN})
    set_tests_properties(${name} PROPERTIES TIMEOUT 900) # on what may be a third of a processor
  endif()
endfunction()

# One program for a folder under tests/, and one CTest entry for each *_test.c in it.
function(parlour_test_folder folder)
  parlour_sources(sources ${PROJECT_SOURCE_DIR}/tests/${folder})
  add_executable(${folder}-tests ${sources})
  target_link_libraries(${folder}-tests PRIVATE test-support ${ARGN})
  # A test's own code takes longer to optimise fully than that would save.
  target_compile_options(${folder}-tests PRIVATE $<$<CONFIG:Release>:-O1>)
  list(FILTER sources INCLUDE REGEX "_test\\.c$")
  foreach(source ${sources})
    get_filename_component(suite ${source} NAME_WE)
    parlour_test(${folder}/${suite} $<TARGET_FILE:${folder}-tests> ${suite})
  endforeach()
endfunction()

parlour_test_folder(core parlour-coach)
target_include_directories(core-tests PRIVATE ../core)

pkg_check_modules(SQLITE REQUIRED IMPORTED_TARGET sqlite3)
parlour_test_folder(app parlour-app PkgConfig::SQLITE)
add_dependencies(app-tests parlour-resources)
target_link_options(app-tests PRIVATE LINKER:--wrap=IMG_LoadSizedSVG_RW,--wrap=synth_render)
set_source_files_properties(app/text_test.c PROPERTIES
                            COMPILE_DEFINITIONS FONTS="${CMAKE_CURRENT_SOURCE_DIR}/app/fonts")

# The longest, which would otherwise be left to end alone.
set_tests_properties(app/walk_test PROPERTIES COST 100)

parlour_test(cli ${CMAKE_CURRENT_SOURCE_DIR}/cli/run $<TARGET_FILE:parlour-cli>)
parlour_test(translations ${PROJECT_SOURCE_DIR}/res/po/update --check)
if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
  parlour_test_folder(memory parlour-store)
  target_sources(memory-tests PRIVATE core/test_match.c)
  target_compile_definitions(memory-tests PRIVATE SAMPLES="${CMAKE_CURRENT_SOURCE_DIR}/store/samples")
  target_link_options(memory-tests PRIVATE
                      LINKER:--wrap=malloc,--wrap=calloc,--wrap=realloc,--wrap=strdup)
  # AddressSanitizer reserves terabytes of addresses, so it cannot run under a cap on them.
  if(NOT PARLOUR_SANITIZE)
    parlour_test(cli/limits ${CMAKE_CURRENT_SOURCE_DIR}/cli/limits $<TARGET_FILE:parlour-cli>)
  endif()
endif()
add_subdirectory(store)
add_subdirectory(sweep)
if(NOT WIN32 AND NOT APPLE)
  add_subdirectory(e2e)
  add_subdirectory(phones)
  add_subdirectory(browser)
endif()
add_subdirectory(bench)
add_subdirectory(install)
add_subdirectory(fuzz)
