# shellcheck shell=bash
# Checks on parlour-cli, whose path is the first argument of the script that reads this.

cli=${1:?usage: $0 PARLOUR_CLI}
scratch=$(mktemp -d)
trap 'rm -r "$scratch"' EXIT
checks=0
failures=0

# Runs the program, and sets `status`, `out` and `err`.
run() {
    ran="$*"
    "$cli" "$@" >"$scratch/out" 2>"$scratch/err"
    status=$?
    out=$(<"$scratch/out")
    err=$(<"$scratch/err")
}

# expect WHAT ACTUAL PATTERN
expect() {
    checks=$((checks + 1))
    if [[ ! $2 =~ ^($3)$ ]]; then
        failures=$((failures + 1))
        printf 'parlour-cli %.200s\n  %s is "%.200s", not "%s"\n' "$ran" "$1" "$2" "$3"
    fi
}

# prints PATTERN ARGUMENT...
prints() {
    run "${@:2}"
    expect status "$status" 0
    expect output "$out" "$1"
    expect "the error output" "$err" ""
}

# fails STATUS MESSAGE ARGUMENT...
fails() {
    run "${@:3}"
    expect status "$status" "$1"
    expect "the output's size" "$(($(wc -c <"$scratch/out")))" 0
    expect "the error output" "$err" "parlour-cli: $2: [[:print:]]+"
}

refuses() { fails 1 "$@"; }
bad_usage() { fails 2 "bad usage" "$@"; }

finish() {
    echo "$checks checks, $failures failed"
    ((failures == 0))
}
