#!/usr/bin/env bash
# Under openbox as it comes, which holds the pointer at each click until it has looked at it.
source "$(dirname "$0")/setup.sh"
start_openbox

start --game dressage --size 3x3 --window 800x600
expect phase race
clicks=()
for card in 1 2 3 4 6 8; do
    read -r x y < <(spot "seat1.card$card")
    clicks+=(mousemove --window "$window" "$x" "$y" click --delay 0 1)
done

# A slow window manager lets the clicks through only once the pointer has moved on.
kill -STOP "$openbox"
xdotool "${clicks[@]}" mousemove --window "$window" 5 5 || true
kill -CONT "$openbox"

# Each click turns its card and those beside it.
shows_cards() { [[ $(cards 1) == "$* " ]]; }
await shows_cards up up up down down down down up down
expect moves 6
stop
