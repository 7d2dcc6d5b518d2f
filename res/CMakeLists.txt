# Gathers the art, the fonts, the phones' page and the translations in res/ beside the programs.
set(staged ${PROJECT_BINARY_DIR}/res)
include(fonts.cmake)
find_package(Gettext REQUIRED)

file(GLOB art CONFIGURE_DEPENDS art/*.svg)
file(COPY ${art} DESTINATION ${staged}/art)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${art})

file(GLOB page CONFIGURE_DEPENDS page/*.html page/*.css page/*.js)
foreach(file ${page})
  get_filename_component(name ${file} NAME)
  configure_file(${file} ${staged}/page/${name} COPYONLY)
endforeach()

file(GLOB translations CONFIGURE_DEPENDS po/*.po)
foreach(translation ${translations})
  get_filename_component(language ${translation} NAME_WE)
  set(folder ${staged}/locale/${language}/LC_MESSAGES)
  add_custom_command(OUTPUT ${folder}/parlour.mo
                     COMMAND ${CMAKE_COMMAND} -E make_directory ${folder}
                     COMMAND ${GETTEXT_MSGFMT_EXECUTABLE} --check -o ${folder}/parlour.mo ${translation}
                     DEPENDS ${translation} VERBATIM)
  list(APPEND catalogues ${folder}/parlour.mo)
endforeach()
add_custom_target(parlour-resources DEPENDS ${catalogues})
