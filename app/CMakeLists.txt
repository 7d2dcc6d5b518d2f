parlour_sources(sources cli)
add_executable(parlour-cli ${sources})
target_link_libraries(parlour-cli PRIVATE parlour-store)

find_package(PkgConfig REQUIRED)
find_package(Intl REQUIRED)
pkg_check_modules(SDL REQUIRED IMPORTED_TARGET sdl2>=2.24 SDL2_image>=2.6 SDL2_ttf>=2.20)

# A target of its own, to which SDL's headers are not known.
parlour_sources(sources session)
add_library(parlour-session STATIC ${sources})
target_include_directories(parlour-session PUBLIC . ${Intl_INCLUDE_DIRS})
target_link_libraries(parlour-session PUBLIC parlour-store ${Intl_LIBRARIES})

# All of the window but main(), so that the tests can run it in their own process.
parlour_sources(sources platform gfx ui views shell screens)
list(FILTER sources EXCLUDE REGEX "/platform/(messages|mice|system_fonts)/")
add_library(parlour-app STATIC ${sources})
target_link_libraries(parlour-app PUBLIC parlour-session PkgConfig::SDL m)
# SDL.h would include every x86 intrinsic, which triples the time to compile a file.
target_compile_definitions(parlour-app PUBLIC SDL_DISABLE_IMMINTRIN_H)

if(WIN32)
  target_sources(parlour-app PRIVATE platform/messages/windows.c platform/mice/raw_input.c
                                     platform/mice/windows.c)
elseif(APPLE)
  target_sources(parlour-app PRIVATE platform/messages/none.c platform/mice/merged.c)
else()
  pkg_check_modules(XINPUT REQUIRED IMPORTED_TARGET x11 xi)
  target_sources(parlour-app PRIVATE platform/messages/x11.c platform/mice/x11.c)
  target_link_libraries(parlour-app PRIVATE PkgConfig::XINPUT)
endif()

# To pkg-config, FreeType 2.11.1 is 24.1.
pkg_check_modules(TEXT REQUIRED IMPORTED_TARGET freetype2>=24.1 harfbuzz>=2.6 fribidi>=1.0 libutf8proc>=2.2)
target_link_libraries(parlour-app PUBLIC PkgConfig::TEXT PRIVATE parlour-fonts)
pkg_check_modules(PHONES REQUIRED IMPORTED_TARGET libwebsockets>=4.1 libqrencode zlib libcjson)
target_link_libraries(parlour-app PRIVATE PkgConfig::PHONES)
if(WIN32)
  target_link_libraries(parlour-app PRIVATE bcrypt iphlpapi ws2_32)
  target_sources(parlour-app PRIVATE platform/system_fonts/windows.c)
else()
  find_package(Fontconfig REQUIRED)
  target_include_directories(parlour-app PRIVATE ${Fontconfig_INCLUDE_DIRS})
  target_link_libraries(parlour-app PRIVATE $<$<PLATFORM_ID:Darwin>:Fontconfig::Fontconfig>)
  target_sources(parlour-app PRIVATE platform/system_fonts/fontconfig.c)
endif()

add_executable(parlour main.c)
target_link_libraries(parlour PRIVATE parlour-app)
add_dependencies(parlour parlour-resources)
