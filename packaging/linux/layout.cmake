# A Unix tree, with what a freedesktop.org desktop needs to list the game and open its replays.
set(program_folder ${CMAKE_INSTALL_BINDIR})
get_filename_component(above_programs ${CMAKE_INSTALL_BINDIR} DIRECTORY)
string(JOIN / resource_folder ${above_programs} share/parlour)
set(share ${CMAKE_INSTALL_DATAROOTDIR})
set(licence_folder ${share}/doc/parlour/licences)

string(TIMESTAMP PARLOUR_DATE %Y-%m-%d UTC) # packaging/build sets SOURCE_DATE_EPOCH, which it obeys
foreach(page parlour parlour-cli)
  configure_file(${packaging}/man/${page}.6.in ${generated}/${page}.6 @ONLY)
  install(FILES ${generated}/${page}.6 DESTINATION ${CMAKE_INSTALL_MANDIR}/man6)
endforeach()

configure_file(${packaging}/linux/metainfo.xml.in ${generated}/${PARLOUR_ID}.metainfo.xml @ONLY)
install(FILES ${generated}/${PARLOUR_ID}.metainfo.xml DESTINATION ${share}/metainfo)
install(FILES ${packaging}/linux/parlour.desktop DESTINATION ${share}/applications)
install(FILES ${packaging}/linux/mime.xml DESTINATION ${share}/mime/packages RENAME ${PARLOUR_ID}.xml)
install(FILES res/art/logo.svg DESTINATION ${share}/icons/hicolor/scalable/apps RENAME parlour.svg)
