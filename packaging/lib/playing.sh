# shellcheck shell=bash
# Gives a check an X server, the scratch folder $work, and ways to play an installed game.
# shellcheck source=../lib/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"
# shellcheck source-path=SCRIPTDIR/../../tests/e2e source=setup.sh
source "$root/tests/e2e/setup.sh" "$root"
export LC_ALL=C.UTF-8

passed() { echo "  ok  $*"; }

# launch_with NAME COMMAND...: makes COMMAND the "parlour" or "parlour-cli" that lib.sh runs.
launch_with() {
    parlour=$work/parlour
    printf '#!/usr/bin/env bash\nexec %s"$@"\n' "$(printf '%q ' "${@:2}")" >"$work/$1"
    chmod +x "$work/$1"
}

# begin GAME OPTION...: a solo match, up to its first race.
begin() {
    start --game "$@" --seed 1 --window 1280x720 --renderer software
    expect phase race
}

win_eureka() {
    begin eureka
    solve_tubes 1 drag_pour right_click_flip
    expect seat1.score 1
}

win_dressage() {
    begin dressage
    solve_cards 1 5x3
    expect seat1.score 1
}

win_blitz() {
    begin blitz
    click "item$(answer)"
    expect seat1.score 1
}

# win_each_game STOP: a round of each, by mouse.
win_each_game() {
    local name
    for name in eureka dressage blitz; do
        "win_$name"
        "$1"
    done
}

# speaks_dutch STOP
speaks_dutch() {
    local language labels=()
    for language in en nl; do
        start --renderer software
        await has eureka.play
        labels+=("$(label eureka.play)")
        "$1"
    done
    [[ ${labels[0]} != "${labels[1]}" ]] || fail "\"${labels[0]}\" is not translated"
}

# has_licences FOLDER NAME...
has_licences() {
    local name
    for name in "${@:2}"; do
        [[ -s $1/$name.txt ]] || fail "the licence of $name is missing"
    done
}
# shellcheck disable=SC2034 # for the checks
readonly bundled=(Parlour Inter SDL2 SDL2_image SDL2_ttf FreeType SQLite cJSON)
