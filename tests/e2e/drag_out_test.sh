#!/usr/bin/env bash
# A drag goes on while the pointer is outside the window, and ends where the button is let go.
source "$(dirname "$0")/setup.sh"

start --game eureka --seed 2 --window 800x600
xdotool windowmove --sync "$window" 0 0
is_dragging() { [[ $(label status) == "Let go over"* ]]; }
is_at_rest() { ! is_dragging; }

point seat1.tube0 10
xdotool mousedown 1 mousemove 1200 300
await is_dragging
point seat1.tube1 10
xdotool mouseup 1
await tubes_differ 1 PP,RR,GG

poured=$(tubes 1)
point seat1.tube2 10
xdotool mousedown 1 mousemove 1200 300
await is_dragging
xdotool mouseup 1
await is_at_rest
[[ $(tubes 1) == "$poured" ]] || fail "a tube that was let go outside the window poured"
stop
