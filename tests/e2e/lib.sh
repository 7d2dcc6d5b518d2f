# shellcheck shell=bash
# Plays the real window through its UI tree. Source it with $parlour and $work set, under an X
# server. It waits for states, and never for a time.

: "${parlour:?}" "${work:?}"
readonly patience=30 # seconds

fail() {
    echo "FAILED: $*" >&2
    [[ ! -e $work/tree ]] || cut -f1,7,8 "$work/tree" >&2
    exit 1
}

has_drawn() {
    kill -0 "$game" 2>/dev/null || fail "the game ended before its first frame"
    [[ -s $work/tree ]]
}

# start OPTION...: runs the game with its data in $work/data, and waits for its first frame.
start() {
    rm -f "$work/tree"
    LANGUAGE=${language:-en} SDL_AUDIODRIVER=dummy \
        "$parlour" --data-dir "$work/data" --ui-tree "$work/tree" "$@" &
    game=$!
    await has_drawn
    window=$(xdotool search --sync --onlyvisible --name '^Parlour$')
    xdotool windowfocus --sync "$window"
}

# The game must end by itself, and with no complaint from a sanitizer.
stop() {
    kill -TERM "$game"
    wait "$game" || fail "the game ended with status $?"
    game=
}

# Looks less often once the wait proves long, since each look starts processes.
await() {
    local deadline=$((SECONDS + patience)) looks=0
    until "$@"; do
        ((SECONDS < deadline)) || fail "waited in vain for: $*"
        if ((++looks < 8)); then sleep 0.02; else sleep 0.1; fi
    done
}

field() { awk -F'\t' -v id="$1" -v column="$2" '$1 == id { print $column; exit }' "$work/tree"; }
value() { field "$1" 7; }
label() { field "$1" 8; }
has() { [[ -n $(field "$1" 1) ]]; }
lacks() { ! has "$1"; }
is() {
    awk -F'\t' -v id="$1" -v value="$2" \
        '$1 == id { found = $7 "" == value; exit } END { exit !found }' "$work/tree"
}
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

# step_down ID: clicks a stepper down to its least value.
step_down() {
    local before
    await has "$1"
    while is_not "$1.less" disabled; do
        before=$(value "$1")
        click "$1.less"
        await is_not "$1" "$before"
    done
}

# press_button SEAT BUTTON: one of a keyboard seat's five, from 0.
press_button() {
    local names
    IFS=, read -ra names <<<"$(value "seat$1.keys")"
    local name=${names[$2]}
    ((${#name} > 1)) || name=${name,} # xdotool would add Shift to a capital
    xdotool key --delay 0 "$name"
}

cards() {
    awk -F'\t' -v id="^seat$1[.]card[0-9]+$" '$1 ~ id { printf "%s ", $7 }' "$work/tree"
}

# solve_cards SEAT SIZE: from all face down.
solve_cards() {
    local card
    for card in $("$parlour-cli" dressage solve "$2" | tr , ' '); do
        click "seat$1.card$card"
    done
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

# In one run of xdotool, since a tube that lingers over another pours ball after ball.
drag_pour() {
    local x y
    read -r x y < <(spot "seat$1.tube$3" 10)
    point "seat$1.tube$2" 10
    xdotool mousedown 1 mousemove --window "$window" "$x" "$y" mouseup 1
}
right_click_flip() { click "seat$1.tube$2" 3; }

# solve_tubes SEAT POUR FLIP: follows parlour-cli's solution, with a function for each kind of move.
solve_tubes() {
    local move before ball position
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
            position=$(tubes "$1")
            "$2" "$1" "$from" "$to"
            await tubes_differ "$1" "$position"
        done
    done
}
