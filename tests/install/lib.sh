# shellcheck shell=bash
# What the install tests share.
set -euo pipefail

here=$(dirname "$(realpath "${BASH_SOURCE[0]}")")
root=$(realpath "$here/../..")
work=$(mktemp -d)
trap 'rm -r "$work"' EXIT

fail() {
    echo "FAILED: $*" >&2
    exit 1
}

# check_share FOLDER: what every Linux install has in its share/.
check_share() {
    diff -r "$root/res/art" "$1/parlour/art"
    diff -r "$root/res/page" "$1/parlour/page"
    desktop-file-validate "$1/applications/parlour.desktop"
    appstreamcli validate --no-net "$1"/metainfo/*.xml >"$work/log" || fail "$(<"$work/log")"
    XDG_DATA_HOME=$1 update-mime-database -n "$1/mime"
    grep -q 'application/x-parlour-replay:\*\.parlour$' "$1/mime/globs2" || fail "no replay type"
}
