#!/usr/bin/env bash
# The window opens, title bar and all, in the part of the screen that panels leave free.
screen_size=1400x900
source "$(dirname "$0")/setup.sh"

# reserve LEFT TOP RIGHT BOTTOM: starts a window manager that keeps these margins, as for panels.
reserve() {
    if [[ -v openbox ]]; then
        kill "$openbox"
        wait "$openbox" || true
    fi
    free=("$1" "$2" $((1400 - $3)) $((900 - $4)))
    mkdir -p "$work/openbox"
    cat >"$work/openbox/rc.xml" <<END
<openbox_config xmlns="http://openbox.org/3.4/rc"><margins>
<left>$1</left><top>$2</top><right>$3</right><bottom>$4</bottom>
</margins></openbox_config>
END
    start_openbox
}

# The window's left, top, right and bottom edges, with its frame.
edges() {
    { xprop -id "$window" _NET_FRAME_EXTENTS | tr -d , && xwininfo -id "$window"; } | awk '
        /^_NET_FRAME/ { left = $3; right = $4; top = $5; bottom = $6 }
        /Absolute.*X/ { x = $NF } /Absolute.*Y/ { y = $NF }
        /Width/ { width = $NF } /Height/ { height = $NF }
        END { print x - left, y - top, x + width + right, y + height + bottom }'
}
fills_free_part() { [[ $(edges) == "${free[*]}" ]]; }
is_in_free_part() {
    local left top right bottom
    read -r left top right bottom < <(edges)
    ((left >= free[0] && top >= free[1] && right <= free[2] && bottom <= free[3]))
}
starts_at_free_corner() { [[ $(edges) == "${free[0]} ${free[1]} "* ]]; }
has_size() { [[ $(xdotool getwindowgeometry "$window") == *" $1" ]]; }

is_wider_than_screen() { (($(field settings 3) > 1400)); }

reserve 40 30 0 60
start
await is_in_free_part
await has_size 1280x720
xdotool windowsize "$window" 2000 1200
await is_wider_than_screen
stop

start
await fills_free_part
xdotool key F11
await has_size 1400x900
stop

# A smaller screen, even one with no room for the least size, and a start in full screen.
reserve 300 200 200 150
start
await has_size 1400x900
xdotool key F11
await is_in_free_part
stop

# A size from the command line is kept.
start --window 1000x700
await starts_at_free_corner
await has_size 1000x700
stop
