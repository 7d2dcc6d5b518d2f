#!/usr/bin/env bash
# A match pauses when the computer has slept, though most of the system's clocks stood still.
source "$(dirname "$0")/setup.sh"

LID=$work/lid LD_PRELOAD=$build/libclose-lid.so ASAN_OPTIONS=verify_asan_link_order=0 \
    start --game dressage
expect phase race
await is_not timer 0 # time that is lost just after the first frame counts as starting up
touch "$work/lid"
expect phase paused
stop
