#!/usr/bin/env bash
# A game that is stopped in mid-race comes back paused, and its bot has not raced on.
source "$(dirname "$0")/setup.sh"

start --game dressage --size 5x5 --seats mouse,bot:easy --seed 1
expect phase race
kill -STOP "$game"
sleep 2
kill -CONT "$game"
expect phase paused
lacks seat1.card1 || fail "the pause shows the board"
click next
expect phase race
is seat2.score 0 || fail "the bot went on"
stop
