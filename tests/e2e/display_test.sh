#!/usr/bin/env bash
# Runs the tests in display/, which need an X server and the inside of the process at once.
source "$(dirname "$0")/setup.sh"

PATH=$build:$PATH with_mesa display-tests
