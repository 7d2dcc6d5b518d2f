#!/usr/bin/env bash
# Plays each game by mouse, from the home screen to its results.
source "$(dirname "$0")/setup.sh"

open_options() {
    expect screen home
    click "$1.play"
    expect screen welcome
    click skip
    expect screen options
}

# play_rounds COUNT COMMAND...: starts the game, and plays each round with the command.
play_rounds() {
    local round
    click next
    for ((round = 1; round <= $1; round++)); do
        expect round "$round"
        expect phase race
        "${@:2}"
    done
    expect screen results
}

# Only the last card's result goes on by itself.
solve_card() {
    solve_tubes 1 drag_pour right_click_flip
    ((round == 5)) || click next
}

grab() { click "item$(answer)"; }

start --seed 1

open_options eureka
play_rounds 5 solve_card
click home

open_options dressage
click preset2
expect rows 5
expect columns 3
play_rounds 1 solve_cards 1 5x3
click home

open_options blitz
step_down size
play_rounds 10 grab
[[ $(value cards) == 10* ]] || fail "not every card was won"

stop
