# shellcheck shell=bash disable=SC2034 # the scripts that source this use the variables
# What the packaging scripts share: where things are, and how a step is run.

root=$(realpath "$(dirname "${BASH_SOURCE[0]}")/../..")
cache=$root/build/packaging
dist=$root/build/dist
version=$(sed -n 's/^project(Parlour VERSION \([0-9.]*\).*/\1/p' "$root/CMakeLists.txt")
mingw=x86_64-w64-mingw32
export CMAKE_BUILD_PARALLEL_LEVEL=${CMAKE_BUILD_PARALLEL_LEVEL:-$(getconf _NPROCESSORS_ONLN)}
# Packages bear the time of the last commit, not that of their build.
SOURCE_DATE_EPOCH=${SOURCE_DATE_EPOCH:-$(git -C "$root" log -1 --format=%ct 2>/dev/null || date +%s)}
export SOURCE_DATE_EPOCH

need() { "$root/packaging/install-packages" "$@"; }

# quietly COMMAND...: shows the command's output only if it fails.
quietly() {
    local output status=0
    output=$("$@" 2>&1) || status=$?
    ((status == 0)) || printf '%s\nThis failed: %s\n' "$output" "$*" >&2
    return "$status"
}

# The name of this system's release, such as "bookworm".
release() { sed -n 's/^VERSION_CODENAME=//p' /etc/os-release; }

# The mirror from which this system's apt takes that release.
mirror() {
    # shellcheck disable=SC2016 # apt expands it
    apt-get indextargets --format '$(REPO_URI)' "Release: $(release)" 'Component: main' |
        sed -n 1p | grep . || ! echo "apt knows no mirror; run apt-get update." >&2
}
