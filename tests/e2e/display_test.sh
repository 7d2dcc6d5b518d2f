#!/usr/bin/env bash
# Runs the tests in display/, which need an X server and the inside of the process at once.
source "$(dirname "$0")/setup.sh"

PATH=$build:$PATH LD_PRELOAD=$build/libkeep-libraries.so ASAN_OPTIONS=verify_asan_link_order=0 \
    display-tests
