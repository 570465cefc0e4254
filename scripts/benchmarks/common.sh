#!/usr/bin/env bash
# Sourced by each benchmark here, which prints its rows of scripts/bench's table.
set -euo pipefail
export LC_ALL=C
root=$(dirname "$(readlink -f "$0")")/../..
# shellcheck disable=SC2034 # for whoever sources this
bench=$root/build/release/bench maps=${BENCH_MAPS-} peers=${BENCH_PEERS-}
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# field NAME LINE: a value from a line of name=value pairs
field() {
    grep -oP "(^| )$1=\K\S+" <<<"$2"
}

calculate() {
    awk "BEGIN { printf \"%.${2:-1}f\", $1 }"
}

milliseconds() {
    echo "$(calculate "$1 * 1000") ms CPU a game second"
}

# row WHAT MEASURED [TARGET CONDITION]
row() {
    local verdict=""
    (($# < 4)) || verdict=$(awk "BEGIN { print ($4) ? \"met\" : \"missed\" }")
    echo "| $1 | $2 | ${3-} | $verdict |"
}

skip() {
    echo "| $1 | $2 | ${3-} | skipped |"
}

flat_map() {
    local size=$1 line
    printf -v line '%*s' "$size" ''
    {
        printf 'type octile\nheight %d\nwidth %d\nmap\n' "$size" "$size"
        for ((y = 0; y < size; y++)); do echo "$line"; done | tr ' ' .
    } >"$scratch/flat.map"
}

# write_armies COUNT march|battle
write_armies() {
    local size=$(($1 > 12000 ? 2048 : 1024)) battle=false
    [[ $2 == march ]] || battle=true
    flat_map "$size"
    sed "s/^local count.*/local count, battle, size = $1, $battle, $size/" \
        "$root/tests/bench/armies.lua" >"$scratch/armies.lua"
}
