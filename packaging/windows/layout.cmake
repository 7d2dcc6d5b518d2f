# One folder, and the icon, version and manifest that Windows reads from the programs themselves.
set(program_folder .)
set(resource_folder res)
set(licence_folder licences)

enable_language(RC)
find_program(RSVG_CONVERT rsvg-convert REQUIRED)
find_program(ICOTOOL icotool REQUIRED)

set(logo ${PROJECT_SOURCE_DIR}/res/art/logo.svg)
foreach(side 16 24 32 48 64 256)
  list(APPEND draw_sizes COMMAND ${RSVG_CONVERT} -w ${side} -h ${side} -o ${side}.png ${logo})
endforeach()
file(MAKE_DIRECTORY ${generated})
add_custom_command(OUTPUT ${generated}/parlour.ico ${draw_sizes}
                   COMMAND ${ICOTOOL} -c -o parlour.ico 16.png 24.png 32.png 48.png 64.png -r 256.png
                   DEPENDS ${logo} WORKING_DIRECTORY ${generated} VERBATIM)
add_custom_target(parlour-icon DEPENDS ${generated}/parlour.ico)

configure_file(${packaging}/windows/parlour.manifest.in ${generated}/parlour.manifest @ONLY)
foreach(program parlour parlour-cli)
  configure_file(${packaging}/windows/program.rc.in ${generated}/${program}.rc @ONLY)
  add_library(${program}-details OBJECT ${generated}/${program}.rc)
  add_dependencies(${program}-details parlour-icon)
  set_source_files_properties(${generated}/${program}.rc PROPERTIES OBJECT_DEPENDS
                              "${generated}/parlour.ico;${generated}/parlour.manifest")
  target_link_libraries(${program} PRIVATE ${program}-details)
endforeach()
set_target_properties(parlour PROPERTIES WIN32_EXECUTABLE ON)
