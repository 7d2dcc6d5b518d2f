# Parlour.app. SDL reports Contents/Resources as the program's folder, so res/ goes there.
set(contents Parlour.app/Contents)
set(program_folder ${contents}/MacOS)
set(resource_folder ${contents}/Resources/res)
set(licence_folder ${contents}/Resources/licences)

configure_file(${packaging}/macos/Info.plist.in ${generated}/Info.plist @ONLY)
install(FILES ${generated}/Info.plist DESTINATION ${contents})
