#!/usr/bin/env bash
# Two players take turns on one mouse.
source "$(dirname "$0")/setup.sh"

start --game eureka --seats mouse,mouse --turns --seed 1
challenges=()
for seat in 1 2; do
    expect phase ready
    lacks challenge || fail "the challenge shows before the turn"
    click next
    expect phase race
    expect "seat$seat.state" playing
    expect "seat$((3 - seat)).state" waiting
    challenges+=("$(value challenge)")
    solve_tubes "$seat" drag_pour right_click_flip
    click "seat$seat.call"
done
[[ ${challenges[0]} != "${challenges[1]}" ]] || fail "watching gave the answer away"

click next
expect round 2
(($(value seat1.score) + $(value seat2.score) > 0)) || fail "nobody took the round"
click next
expect seat2.state playing
expect seat1.state waiting
stop
