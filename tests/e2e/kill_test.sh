#!/usr/bin/env bash
# A game that is killed in mid-round continues where it was.
source "$(dirname "$0")/setup.sh"

query() { sqlite3 -readonly "$work/data/parlour.db" "$1"; }
has_first_try() { [[ $(query 'SELECT count(*) FROM first_tries') == 1 ]]; }
has_stored() { [[ $(query 'SELECT count(*) FROM commands') == "$1" ]]; }

start --game dressage --size 5x3 --seed 1
expect phase race
click seat1.card1
click seat1.card8
click seat1.card15
expect seat1.card15 up
before=$(cards 1)
await has_stored 3
kill -KILL "$game"
wait "$game" 2>/dev/null || true

start
click continue
expect phase paused
lacks seat1.card1 || fail "the pause shows the board"
click next
expect phase race
[[ $(cards 1) == "$before" ]] || fail "the board was $before"
click undo
expect seat1.card15 down
stop

# A daily that was only looked at has begun.
start
click daily
expect screen daily
click dressage.play
expect phase race
await has_first_try
kill -KILL "$game"
wait "$game" 2>/dev/null || true
start
click daily
expect screen daily
[[ $(label dressage.play) == Continue ]] || fail "the daily begins afresh"
stop
[[ $(query 'PRAGMA integrity_check') == ok ]] || fail "the database is damaged"
