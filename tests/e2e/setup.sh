# shellcheck shell=bash
# Gives the script that sources it an X server, a scratch folder and the helpers of lib.sh.
# That script's one argument is the build folder.
set -Eeuo pipefail
# A command that fails without a word would otherwise end the script without one.
trap '((BASH_SUBSHELL > 0)) || echo "FAILED: ${BASH_SOURCE[0]##*/}:$LINENO: $BASH_COMMAND" >&2' ERR

build=$(realpath "${1:?usage: $0 BUILD_FOLDER}")
parlour=$build/parlour
work=$(mktemp -d)

tidy_up() {
    local job
    for job in $(jobs -p | tac); do
        kill "$job" 2>/dev/null || true
        wait "$job" || true
    done
    rm -r "$work"
}
trap tidy_up EXIT

# The server picks a free number itself and writes it once it is ready, so tests can start at once.
mkfifo "$work/display"
Xvfb -displayfd 3 -noreset -screen 0 "${screen_size:-1280x720}x24" -fbdir "$work" \
    3>"$work/display" 2>/dev/null &
read -r display_number <"$work/display"
export DISPLAY=:$display_number
unset WAYLAND_DISPLAY SDL_VIDEODRIVER
# Keeps away from the real desktop's services, and from a leak in libdbus when it looks for them.
export DBUS_SESSION_BUS_ADDRESS=disabled:

# shellcheck source=tests/e2e/lib.sh
source "$(dirname "${BASH_SOURCE[0]}")/lib.sh"

# with_mesa COMMAND...: runs one that uses OpenGL, so that LeakSanitizer reports only our own leaks.
with_mesa() {
    LD_PRELOAD=$build/libkeep-libraries.so ASAN_OPTIONS=verify_asan_link_order=0 \
        LSAN_OPTIONS=suppressions=$(dirname "${BASH_SOURCE[0]}")/mesa.supp "$@"
}

# Its settings are its own, or those in $work/openbox/rc.xml.
start_openbox() {
    rm -f "$work/managed"
    HOME=$work XDG_CONFIG_HOME=$work XDG_CACHE_HOME=$work openbox --sm-disable \
        --startup "touch $work/managed" >/dev/null 2>&1 &
    # shellcheck disable=SC2034 # for the script that calls this
    openbox=$!
    await test -e "$work/managed"
}
