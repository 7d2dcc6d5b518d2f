#!/usr/bin/env bash
# Another program holds the database while the game starts, plays and quits. It lets go only when
# told to, so a game that waited for it would never get through.
source "$(dirname "$0")/setup.sh"

query() { sqlite3 -readonly "$work/data/parlour.db" "$1" 2>/dev/null; }
has_counted() { [[ $(query 'SELECT matches FROM totals') == "$1" ]]; }
tells_of_lock() { [[ $(label notice) == 'Another program'* ]]; }

lock() {
    coproc holder { sqlite3 -bail -cmd '.timeout 10000' "$work/data/parlour.db"; }
    echo "$1; SELECT 'locked';" >&"${holder[1]}"
    grep -qx locked <&"${holder[0]}" || fail "could not lock the database"
}

unlock() {
    local process=$!
    echo .quit >&"${holder[1]}"
    wait "$process"
}

win() {
    expect phase race
    solve_cards 1 3x3
    expect screen results
}

start --game dressage --size 3x3
lock 'BEGIN IMMEDIATE'
click seat1.card1
await tells_of_lock
click undo
expect seat1.card1 down
win
has_counted '' || fail "the lock did not hold"
unlock
await has_counted 1
stop

lock 'PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE'
start --game dressage --size 3x3
win
stop
start
click records
click tab0
expect matches 2
stop
unlock

start
await has_counted 2
stop
[[ $(query 'PRAGMA integrity_check') == ok ]] || fail "the database is damaged"
