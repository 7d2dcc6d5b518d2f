#!/usr/bin/env bash
# Two mice join in the lobby, drag tubes at the same moment, pause, and lose a plug.
source "$(dirname "$0")/setup.sh"

readonly devices=(none 4 6) # by seat

mouse() { "$build/fake-mouse" "${devices[$1]}" "${@:2}"; }

# way SEAT ID: from the seat's cursor to the top of a node.
way() {
    local x y
    read -r x y < <(spot "$2" 10)
    echo $((x - $(field "seat$1.cursor" 3))) $((y - $(field "seat$1.cursor" 4)))
}

is_at() {
    local across down
    read -r across down < <(way "$@")
    ((across * across + down * down <= 8))
}

steer() {
    local across down
    read -r across down < <(way "$@")
    mouse "$1" move "$across" "$down"
    await is_at "$@"
}

# Whether the system's pointer can reach the screen's corner, which the window does not cover.
pointer_is_free() { [[ $(xdotool mousemove 0 0 getmouselocation) == 'x:0 y:0 '* ]]; }
pointer_is_held() { ! pointer_is_free; }

start --seed 1 --window 1000x640
click eureka.race
expect seat1.device mouse1
point join
mouse 2 click
expect seat2.device mouse2
click next
await has film
xdotool key space
expect phase race
await pointer_is_held

for seat in 1 2; do
    [[ $(tubes "$seat") == PP,RR,GG ]] || fail "seat $seat does not start as the rules say"
    steer "$seat" "seat$seat.tube0"
    mouse "$seat" down
done
# Both are now in hand. Each crosses its rack and lets go in one run, so that it pours one ball.
read -ra first < <(way 1 seat1.tube1)
read -ra second < <(way 2 seat2.tube2)
mouse 2 move 0 -20
mouse 1 move "${first[@]}" up
mouse 2 move 0 20 move "${second[@]}" up
expect seat1.tube1 RRP
expect seat2.tube2 GGP
[[ $(tubes 1) == P,RRP,GG && $(tubes 2) == P,RR,GGP ]] || fail "the mice got mixed up"

xdotool key Escape
expect phase paused
await pointer_is_free
click next
await is_not phase paused
await pointer_is_held

xinput disable "${devices[2]}"
expect phase paused
[[ $(label status) == *'not connected'* ]] || fail "the pause does not say why"
await pointer_is_free
xinput enable "${devices[2]}"
click next
expect phase race
steer 2 seat2.tube2
mouse 2 right
expect seat2.tube2 PGG
stop
