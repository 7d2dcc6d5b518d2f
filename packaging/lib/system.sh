# shellcheck shell=bash
# Adds to playing.sh a minimal Debian system in $system, with no SDL and no fonts. Needs root.
# Its release is $suite, or else this system's.
# shellcheck source=../lib/playing.sh
source "$(dirname "${BASH_SOURCE[0]}")/playing.sh"

need debootstrap
system=$work/system
suite=${suite:-$(release)}
pristine=$cache/minimal-$suite
if [[ ! -d $pristine ]]; then
    rm -rf "$pristine.new"
    quietly debootstrap --variant=minbase "$suite" "$pristine.new" "$(mirror)"
    quietly chroot "$pristine.new" apt-get update
    quietly chroot "$pristine.new" apt-get clean
    mv "$pristine.new" "$pristine"
fi
cp -a "$pristine" "$system"
cp /etc/resolv.conf /etc/hosts "$system/etc"
mkdir -p "$system$work"
chmod 777 "$work"

# The mounts are private to each command, so none outlives it. It sees $work, and reaches the X
# server through its abstract socket.
# shellcheck disable=SC2016 # the inner shell expands them
enter=(unshare --mount sh -c 'mount -t proc proc "$0/proc" && mount --bind "$1" "$0$1" &&
    shift && exec chroot "$@"' "$system" "$work")
as_player=("${enter[@]}" --userspec=nobody:nogroup "$system" env HOME="$work/home")

inside() { "${enter[@]}" "$system" env DEBIAN_FRONTEND=noninteractive "$@"; }
install_inside() { quietly inside apt-get install -y --no-install-recommends "$@"; }

# play_from FOLDER: the programs in that folder of the system, run without privileges.
play_from() {
    launch_with parlour "${as_player[@]}" "$1/parlour"
    launch_with parlour-cli "${as_player[@]}" "$1/parlour-cli"
}

nothing_is_left() {
    local left
    left=$(find "$system"/{etc,usr,var/lib} -iname '*parlour*')
    [[ -z $left ]] || fail "left behind: $left"
}

quietly inside apt-get update
