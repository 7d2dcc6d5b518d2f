#!/usr/bin/env bash
# The GPU renderer draws what the software one does. Under Xvfb, Mesa stands in for a GPU.
source "$(dirname "$0")/setup.sh"

# Xvfb keeps its screen in a file, four bytes a pixel, the last unused. Hardly any may differ by
# more than rounding explains.
looks_the_same() {
    awk 'function from_octal(n) { return int(n / 100) * 64 + int(n / 10) % 10 * 8 + n % 10 }
        $1 % 4 != 0 && (from_octal($2) - from_octal($3)) ^ 2 > 8 ^ 2 && ++count > 500 { exit 1 }' \
        <(cmp -l "$work/Xvfb_screen0" "$work/software")
}
looks_different() { ! looks_the_same; }

xdotool mousemove 0 0
start --renderer software
cp "$work/Xvfb_screen0" "$work/software"
stop
await looks_different

with_mesa start --renderer gpu
await looks_the_same
click settings
expect screen settings
stop
