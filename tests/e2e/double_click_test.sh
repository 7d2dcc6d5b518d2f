#!/usr/bin/env bash
# A real double click, and real typing, reach only what they were meant for.
source "$(dirname "$0")/setup.sh"

start --seed 1
click dressage.play
click skip
click rules
expect screen rules
point next # Start is in the same place on the screen underneath
xdotool click --repeat 2 --delay 60 1
expect screen options
click back
expect screen home

click blitz.race
click add-player
await has seat2.name
click seat1.name
xdotool type --delay 0 $'Dawn\tJasmin\n'
expect seat2.name Jasmin
is seat1.name Dawn || fail "the first name is wrong"
lacks seat3.name || fail "a letter took a seat"
stop
