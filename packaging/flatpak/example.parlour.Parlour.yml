# Untested: only its syntax is checked. The runtime has SDL2, SDL2_image, SDL2_ttf and SQLite.
id: example.parlour.Parlour
runtime: org.freedesktop.Platform
runtime-version: '24.08'
sdk: org.freedesktop.Sdk
command: parlour
rename-desktop-file: parlour.desktop
rename-icon: parlour
copy-icon: true
finish-args:
  # X11 alone tells several mice apart.
  - --socket=x11
  - --share=ipc
  - --socket=pulseaudio
  # The GPU and gamepads.
  - --device=all
cleanup:
  - /include
  - /lib/cmake
  - /lib/pkgconfig
  - '*.a'
modules:
  - name: cjson
    buildsystem: cmake-ninja
    config-opts:
      - -DENABLE_CJSON_TEST=OFF
      - -DCMAKE_INSTALL_LIBDIR=lib
      - -DCMAKE_POLICY_VERSION_MINIMUM=3.5
    post-install:
      - install -D -m 644 LICENSE /app/share/doc/parlour/licences/cJSON.txt
    sources:
      - type: git
        url: https://github.com/DaveGamble/cJSON
        tag: v1.7.18
  - name: parlour
    buildsystem: cmake-ninja
    config-opts:
      - -DCMAKE_INSTALL_LIBDIR=lib
      - -DPARLOUR_FONT_DIR=/run/build/parlour/fonts
    sources:
      - type: dir
        path: ../..
        skip:
          - .git
          - build
      # Where Debian's fonts-inter puts them.
      - type: dir
        path: /usr/share/fonts/opentype/inter
        dest: fonts
