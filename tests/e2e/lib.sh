# shellcheck shell=bash
# Plays the real window through its UI tree. Source it with $parlour and $work set, under an X
# server. It waits for states, and never for a time.

readonly patience=2000 # polls of 10 ms

fail() {
    echo "FAILED: $*" >&2
    cut -f1,7,8 "$work/tree" >&2 || true
    exit 1
}

# start OPTION...: runs the game with its data in $work/data, and waits for its first frame.
start() {
    rm -f "$work/tree"
    LANGUAGE=${language:-en} SDL_AUDIODRIVER=dummy \
        "$parlour" --data-dir "$work/data" --ui-tree "$work/tree" "$@" &
    game=$!
    await test -s "$work/tree"
    window=$(xdotool search --sync --onlyvisible --name '^Parlour$')
    xdotool windowfocus --sync "$window"
}

# The game must end by itself, and with no complaint from a sanitizer.
stop() {
    kill -TERM "$game"
    wait "$game" || fail "the game ended with status $?"
    game=
}

await() {
    for ((poll = 0; poll < patience; poll++)); do
        "$@" && return
        sleep 0.01
    done
    fail "waited in vain for: $*"
}

field() { awk -F'\t' -v id="$1" -v column="$2" '$1 == id { print $column; exit }' "$work/tree"; }
value() { field "$1" 7; }
label() { field "$1" 8; }
has() { [[ -n $(field "$1" 1) ]]; }
is() { has "$1" && [[ $(value "$1") == "$2" ]]; }
is_not() { ! is "$@"; }
expect() { await is "$@"; }

# spot ID [PERCENT]: a node's middle, or that far down it, in window pixels.
spot() {
    await has "$1"
    awk -F'\t' -v id="$1" -v down="${2:-50}" \
        '$1 == id { print int($3 + $5 / 2), int($4 + $6 * down / 100); exit }' "$work/tree"
}

point() {
    local x y
    read -r x y < <(spot "$@")
    xdotool mousemove --window "$window" "$x" "$y"
}

click() {
    point "$1"
    xdotool click --delay 0 "${2:-1}"
}

# tubes SEAT: as parlour-cli reads them.
tubes() {
    awk -F'\t' -v seat="seat$1.tube" \
        'index($1, seat) == 1 { printf "%s%s", count++ ? "," : "", $7 }' "$work/tree"
}
tubes_differ() { [[ $(tubes "$1") != "$2" ]]; }

# The item to grab for the card that shows, from 0.
answer() {
    local table item
    table=$(awk -F'\t' '$1 ~ /^item/ { printf "%s%s", count++ ? "," : "", $7 }' "$work/tree")
    item=$("$parlour-cli" blitz grab "$(value challenge)" --table "$table")
    awk -F'\t' -v item="$item" '$1 ~ /^item/ && $7 == item { print substr($1, 5) }' "$work/tree"
}

drag_pour() {
    point "seat$1.tube$2" 10
    xdotool mousedown 1
    point "seat$1.tube$3" 10
    xdotool mouseup 1
}
right_click_flip() { click "seat$1.tube$2" 3; }

# solve_tubes SEAT POUR FLIP: follows parlour-cli's solution, with a function for each kind of move.
solve_tubes() {
    local move before ball
    for move in $("$parlour-cli" eureka solve "$(tubes "$1")" "$(value challenge)"); do
        if [[ $move == f* ]]; then
            before=$(tubes "$1")
            "$3" "$1" "${move#f}"
            await tubes_differ "$1" "$before"
            continue
        fi
        [[ $move =~ ([0-9])-([0-9]):?([0-9]?) ]]
        local from=${BASH_REMATCH[1]} to=${BASH_REMATCH[2]} balls=${BASH_REMATCH[3]}
        before=$(value "seat$1.tube$from")
        for ((ball = 0; ball < ${balls:-${#before}}; ball++)); do
            local position
            position=$(tubes "$1")
            "$2" "$1" "$from" "$to"
            await tubes_differ "$1" "$position"
        done
    done
}
