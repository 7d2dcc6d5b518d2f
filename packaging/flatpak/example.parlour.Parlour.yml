# Untested: it has never been built. The runtime has SDL2 (as sdl2-compat), SQLite, FreeType,
# HarfBuzz, FriBidi, zlib and fontconfig, which also sees the host's fonts.
id: example.parlour.Parlour
runtime: org.freedesktop.Platform
runtime-version: '25.08'
sdk: org.freedesktop.Sdk
command: parlour
# Flatpak exports only the files that are named after the id.
rename-desktop-file: parlour.desktop
rename-icon: parlour
finish-args:
  # X11 alone tells several mice apart.
  - --socket=x11
  - --share=ipc
  - --socket=pulseaudio
  # Phones join over the home network.
  - --share=network
  # The GPU and gamepads. The narrower --device=input needs Flatpak 1.16.
  - --device=all
build-options:
  config-opts:
    - -DCMAKE_BUILD_TYPE=Release
    - -DCMAKE_INSTALL_LIBDIR=lib
cleanup:
  - /include
  - /lib/cmake
  - /lib/pkgconfig
  - /share/man
  - '*.a'
modules:
  - name: SDL2_image
    buildsystem: cmake-ninja
    builddir: true
    config-opts:
      - -DSDL2IMAGE_SAMPLES=OFF
    post-install:
      - install -D -m 644 ../LICENSE.txt /app/share/doc/parlour/licences/SDL2_image.txt
    sources:
      - type: archive
        url: https://www.libsdl.org/projects/SDL_image/release/SDL2_image-2.8.8.tar.gz
        sha256: 2213b56fdaff2220d0e38c8e420cbe1a83c87374190cba8c70af2156097ce30a
  - name: SDL2_ttf
    buildsystem: cmake-ninja
    builddir: true
    config-opts:
      - -DSDL2TTF_SAMPLES=OFF
      - -DSDL2TTF_HARFBUZZ=ON
    post-install:
      - install -D -m 644 ../LICENSE.txt /app/share/doc/parlour/licences/SDL2_ttf.txt
    sources:
      - type: archive
        url: https://www.libsdl.org/projects/SDL_ttf/release/SDL2_ttf-2.24.0.tar.gz
        sha256: 0b2bf1e7b6568adbdbc9bb924643f79d9dedafe061fa1ed687d1d9ac4e453bfd
  - name: cjson
    buildsystem: cmake-ninja
    builddir: true
    config-opts:
      - -DCMAKE_POLICY_VERSION_MINIMUM=3.5
      - -DENABLE_CJSON_TEST=OFF
      - -DENABLE_CUSTOM_COMPILER_FLAGS=OFF # they include -Werror
    post-install:
      - install -D -m 644 ../LICENSE /app/share/doc/parlour/licences/cJSON.txt
    sources:
      - type: git
        url: https://github.com/DaveGamble/cJSON
        tag: v1.7.18
  - name: utf8proc
    buildsystem: cmake-ninja
    builddir: true
    config-opts:
      - -DBUILD_SHARED_LIBS=ON
    post-install:
      - install -D -m 644 ../LICENSE.md /app/share/doc/parlour/licences/utf8proc.txt
    sources:
      - type: git
        url: https://github.com/JuliaStrings/utf8proc
        tag: v2.11.3
  - name: libwebsockets
    buildsystem: cmake-ninja
    builddir: true
    config-opts:
      - -DCMAKE_POLICY_VERSION_MINIMUM=3.5
      - -DDISABLE_WERROR=ON
      - -DLWS_WITHOUT_TESTAPPS=ON
      - -DLWS_WITH_SSL=OFF
      - -DLWS_WITH_HTTP2=OFF
      - -DLWS_WITH_LEJP=OFF
      - -DLWS_WITH_LEJP_CONF=OFF
    post-install:
      - install -D -m 644 ../LICENSE /app/share/doc/parlour/licences/libwebsockets.txt
    sources:
      # A branch, since the tag v4.3.5 lacks later security fixes. Pin its commit to publish.
      - type: git
        url: https://github.com/warmcat/libwebsockets
        branch: v4.3-stable
  - name: qrencode
    buildsystem: cmake-ninja
    builddir: true
    config-opts:
      - -DCMAKE_POLICY_VERSION_MINIMUM=3.5
      - -DBUILD_SHARED_LIBS=ON
      - -DWITH_TOOLS=OFF
    post-install:
      - install -D -m 644 ../COPYING /app/share/doc/parlour/licences/libqrencode.txt
    sources:
      - type: git
        url: https://github.com/fukuchi/libqrencode
        tag: v4.1.1
  - name: parlour
    buildsystem: cmake-ninja
    builddir: true
    config-opts:
      - -DPARLOUR_FONT_DIR=/run/build/parlour/fonts
    post-install:
      # rename-icon reaches the desktop file, but not the file type.
      - sed -i "s/icon name=\"parlour/icon name=\"$FLATPAK_ID/" /app/share/mime/packages/*.xml
    sources:
      - type: dir
        path: ../..
        skip:
          - .flatpak-builder
          - .git
          - build
      - type: archive
        url: https://github.com/rsms/inter/releases/download/v4.1/Inter-4.1.zip
        sha256: 9883fdd4a49d4fb66bd8177ba6625ef9a64aa45899767dde3d36aa425756b11e
        strip-components: 0
        dest: inter
      - type: archive
        url: https://deb.debian.org/debian/pool/main/f/fonts-vollkorn/fonts-vollkorn_4.105.orig.tar.gz
        sha256: 800b7aa258e73d4af7913a7451f70ad883edbb0ec54fac52c6ab787d680ce39b
        dest: vollkorn
      - type: shell
        commands:
          - install -D -t fonts inter/extras/ttf/Inter-*.ttf vollkorn/TTF/Vollkorn-Black.ttf
