# shellcheck shell=bash
# Gives a check an X server, the scratch folder $work, and ways to play an installed game.
# shellcheck source=../lib/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"
# shellcheck source-path=SCRIPTDIR/../../tests/e2e source=setup.sh
source "$root/tests/e2e/setup.sh" "$root"
# shellcheck source-path=SCRIPTDIR source=phones.sh
source "$root/packaging/lib/phones.sh"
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

# names_no_build_path FOLDER: not the source, the builder's home, or a scratch folder of mktemp's.
names_no_build_path() {
    local file named
    local machine="(?<![\\w.-])(\\Q$root/\\E|\\Q${HOME:-$root}/\\E|/tmp/tmp\\.)[[:print:]]*"
    while IFS= read -r file; do
        if [[ -L $file ]]; then readlink "$file"; else gzip -cdf "$file"; fi >"$work/text"
        ! named=$(LC_ALL=C grep -aoP -m 1 "$machine" "$work/text") || fail "$file names $named"
    done < <(find "$1" ! -type d)
}

# holds_only KIND FOLDER
holds_only() {
    "$root/tests/install/contents" "$@"
    names_no_build_path "$2"
    passed "the $1 package holds what belongs in it, and no path of this machine"
}

# shows_colour PATTERN: whether a patch of the screen has an RRGGBB that matches. Xvfb keeps its
# screen in a file, four bytes a pixel.
shows_colour() { (($(od -An -v -tx4 -w4 "$work/Xvfb_screen0" | grep -c "$1\$") > 25)); }

start_with_any_script() {
    sed -E '0,/("names": \[")[^"]*/s//\1🟥 李 שרה/' "$root/tests/store/samples/blitz.json" >"$work/names.parlour"
    start --renderer software "$work/names.parlour"
}

# shows_any_script STOP [COLOUR]: the colour is that of the font's red square, by default Noto's.
shows_any_script() {
    local colour=${2:-'f[34]4[23]3[56]'}
    ! shows_colour "$colour" || fail "the screen has the emoji's colour already"
    start_with_any_script
    await shows_colour "$colour"
    "$1"
    passed "finds the system's fonts for a name, and shows its emoji in colour"
}

# copy_source FOLDER: the files that git tracks, as they are now.
copy_source() {
    mkdir "$1"
    git -C "$root" -c safe.directory="$root" ls-files -z | tar -C "$root" --null -T - -c | tar -C "$1" -x
}
