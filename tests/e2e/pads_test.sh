#!/usr/bin/env bash
# Eight pads race in the real window, and lose a plug. SDL's virtual pads exist only inside one
# process, so this runs the in-process tests on the display.
source "$(dirname "$0")/setup.sh"

export PARLOUR_TEST_VIDEO=x11
"$build/app-tests" race_test eight_pads_each_play_their_own_seat
"$build/app-tests" race_test an_unplugged_pad_pauses_and_takes_its_seat_back
