#!/usr/bin/env bash
# Shortcuts follow the layout and the user's remapping, and need no Latin letters.
source "$(dirname "$0")/setup.sh"

# X11's numbers for the keys in these places of an American keyboard.
readonly control=37 caps_lock=66 key_w=25 key_y=29 key_z=52

start_with() {
    setxkbmap -option '' "$@"
    start --game dressage --size 3x3
    click seat1.card1
    expect seat1.card1 up
}

# xdotool types on a keyboard of its own, which takes on a layout only once it has been used.
xdotool key "$control"

start_with ru
xdotool key "$control+$key_z"
expect seat1.card1 down
xdotool key "$control+$key_y"
expect seat1.card1 up
stop

# French has its Z where American has W, and the other way round.
start_with fr
xdotool key "$control+$key_z"
click seat1.card9
expect seat1.card9 up
expect seat1.card1 up
xdotool key "$control+$key_w"
expect seat1.card9 down
stop

start_with us -option caps:swapescape
xdotool key "$caps_lock"
expect phase paused
stop
