# The core library for other programs: its headers, a CMake package and a pkg-config file.
set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME development)
set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/Parlour)

set_target_properties(parlour-core PROPERTIES EXPORT_NAME core)
install(TARGETS parlour-core EXPORT Parlour
        ARCHIVE DESTINATION ${CMAKE_INSTALL_LIBDIR} COMPONENT development
        INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(DIRECTORY core/include/parlour DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})

# The core depends on nothing, so the exported target is the whole package.
install(EXPORT Parlour NAMESPACE Parlour:: FILE ParlourConfig.cmake DESTINATION ${package_folder})
write_basic_package_version_file(${generated}/ParlourConfigVersion.cmake
                                 COMPATIBILITY SameMajorVersion)
install(FILES ${generated}/ParlourConfigVersion.cmake DESTINATION ${package_folder})

file(RELATIVE_PATH headers_from_pkgconfig
     ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig ${CMAKE_INSTALL_FULL_INCLUDEDIR})
configure_file(${packaging}/cmake/parlour-core.pc.in ${generated}/parlour-core.pc @ONLY)
install(FILES ${generated}/parlour-core.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
