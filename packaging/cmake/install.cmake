# What `cmake --install` lays down: the component "runtime" is the game, and "development" is the
# core library. Nothing that is installed knows its prefix, so the tree can be moved.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

set(packaging ${PROJECT_SOURCE_DIR}/packaging)
set(generated ${PROJECT_BINARY_DIR}/generated)
set(PARLOUR_ID example.parlour.Parlour)
set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME runtime)
option(PARLOUR_BUNDLE "On macOS, install Parlour.app and not a Unix tree" OFF)

# Each layout says where the programs, the resources and the licences go. The game looks for its
# resources in res/ and in ../share/parlour/ (app/platform/paths.c).
if(WIN32)
  include(${packaging}/windows/layout.cmake)
elseif(PARLOUR_BUNDLE)
  include(${packaging}/macos/layout.cmake)
else()
  include(${packaging}/linux/layout.cmake)
endif()

install(TARGETS parlour parlour-cli RUNTIME DESTINATION ${program_folder})
install(DIRECTORY res/art res/page ${PROJECT_BINARY_DIR}/res/fonts ${PROJECT_BINARY_DIR}/res/locale
        DESTINATION ${resource_folder})
install(FILES LICENSE DESTINATION ${licence_folder} RENAME Parlour.txt)
install(FILES ${packaging}/licences/Inter.txt ${packaging}/licences/Vollkorn.txt
        DESTINATION ${licence_folder})

include(${packaging}/cmake/development.cmake)
