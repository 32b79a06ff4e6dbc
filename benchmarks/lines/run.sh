#!/usr/bin/env bash
# Prints the time and the peak memory of reading a log line by line, beside Node's. It needs GNU time.
# MEGABYTES is the size of the log, 1000 by default. The arguments are options for `nts build`.
set -euo pipefail
cd "$(dirname "$0")"
out=$(cd ../.. && pwd)/target/lines
mkdir -p "$out"
trap 'rm -f "$out/log"' EXIT
node make-log.ts "$out/log" "${MEGABYTES:-1000}"
../../nts build count.ts -o "$out/count" "$@"

# Takes a label, and a command whose answer must be that of all the others.
measure() {
    command time -o "$out/time" -f '%e %U %S %M' "${@:2}" >"$out/answer"
    cmp "$out/answer" "$out/expected"
    awk -v label="$1" '{ printf "%-22s %6.2f s %6.2f s of CPU %6.1f MB\n", label, $1, $2 + $3, $4 / 1000 }' "$out/time"
}

node count.ts events "$out/log" | tee "$out/expected"
for style in events iterator; do
    measure "$style, file, node" node count.ts "$style" "$out/log"
    measure "$style, file, nts" "$out/count" "$style" "$out/log"
    measure "$style, pipe, node" node count.ts "$style" < <(cat "$out/log")
    measure "$style, pipe, nts" "$out/count" "$style" < <(cat "$out/log")
done
