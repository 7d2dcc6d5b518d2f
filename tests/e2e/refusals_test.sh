#!/usr/bin/env bash
# What cannot be done gives one line on standard error, and the right status.
source "$(dirname "$0")/setup.sh"

# refuses STATUS PATTERN OPTION...
refuses() {
    local status=0
    timeout "$patience" "$parlour" --data-dir "$work/data" "${@:3}" >"$work/out" 2>"$work/err" ||
        status=$?
    if ((status != $1)) || [[ -s $work/out || ! $(<"$work/err") =~ ^parlour:\ $2$ ]]; then
        fail "parlour ${*:3} gave status $status, and said: $(cat "$work/out" "$work/err")"
    fi
}

refuses 2 'bad usage: .*--colour.*' --colour
refuses 1 '.*: .*40.*' --game dressage --size 41x40
refuses 1 'invalid window size: .*8192x8192' --window 9000x600
eight=$(printf "bot:easy,%.0s" {1..8})
refuses 1 "too many seats: the limit is 8" --game blitz --seats "${eight}mouse"

unset DISPLAY
export XDG_RUNTIME_DIR=$work # where Wayland would look for a desktop
refuses 1 'no display: .*'
[[ $("$parlour" --version) == 'parlour '* ]] || fail "--version needs a display"
[[ $("$parlour" --help) == *--seats* ]] || fail "--help needs a display"
