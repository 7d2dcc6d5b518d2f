# shellcheck shell=bash
# What the scripts in formats/ share. Each takes a finished build and a folder for its package.
# shellcheck source=../lib/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"

if (($# != 2)); then
    echo "Usage: $0 BUILD_FOLDER OUTPUT_FOLDER" >&2
    exit 2
fi
build=$(realpath "$1")
output=$(realpath -m "$2")
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
umask 022
mkdir -p "$output"

# stage PREFIX
stage() { quietly cmake --install "$build" --component runtime --strip --prefix "$1"; }

# stage_desktop PREFIX: with the compressed pages and bitmap icons that distributions expect.
stage_desktop() {
    local side
    stage "$1"
    gzip -9n "$1"/share/man/man6/*
    for side in 32 48 64 128 256; do
        local folder=$1/share/icons/hicolor/${side}x$side/apps
        mkdir -p "$folder"
        rsvg-convert -w "$side" -h "$side" -o "$folder/parlour.png" "$root/res/art/logo.svg"
    done
}

# add_shared_libraries PREFIX: where the self-contained Linux build looks for them.
add_shared_libraries() {
    install -D -t "$1/lib/parlour" "$cache"/linux/prefix/lib/{libfribidi.so.0,libqrencode.so.4}
}

# add_licences SYSTEM FOLDER: those of the libraries from build-libraries.
add_licences() { cp "$cache/$1"/prefix/licences/* "$2"; }
