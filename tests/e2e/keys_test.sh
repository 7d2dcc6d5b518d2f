#!/usr/bin/env bash
# A mouse races a keyboard, which joins in the lobby.
source "$(dirname "$0")/setup.sh"

start --seed 1
click blitz.race
expect screen lobby
xdotool key f
expect seat2.device keys1
click next

expect phase race # the title card goes on by itself
click "item$(answer)"
expect seat1.score 1

# A wrong grab puts the mouse out, and pays its card to the winner.
expect round 2
expect phase race
item=$(answer)
click "item$(((item + 1) % 5))"
expect seat1.state out
press_button 2 "$item"
expect seat2.score 2
expect seat1.score 0
stop

# The keys pour while the mouse holds a tube up.
key_pour() {
    local buttons=(0 2 3)
    press_button "$1" "${buttons[$2]}"
    press_button "$1" "${buttons[$3]}"
}
key_flip() { key_pour "$1" "$2" "$2"; }

start --game eureka --seats mouse,keys1 --seed 1
expect phase race
untouched=$(tubes 1)
point seat1.tube0 10
xdotool mousedown 1
solve_tubes 2 key_pour key_flip
press_button 2 4
expect seat2.score 1
xdotool mouseup 1
expect seat1.score 0
[[ $(tubes 1) == "$untouched" ]] || fail "the keys moved the mouse's balls"
stop
