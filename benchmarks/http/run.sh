#!/usr/bin/env bash
# Prints what examples/json-service serves under wrk, and how fast examples/log-stats starts, beside Node. It needs wrk,
# hyperfine and two processors. The arguments are options for `nts build`.
set -euo pipefail
cd "$(dirname "$0")/../.."
out=$PWD/target/http
mkdir -p "$out"
scripts/prepare-packages.sh
./nts build examples/json-service/server.ts -o "$out/json-service" "$@"
(cd examples/log-stats && ../../nts build log-stats -o "$out/log-stats" "$@" 2>/dev/null)

trap 'kill ${server:-} 2>/dev/null || true' EXIT

start() {
  coproc SERVER { PORT=0 exec taskset -c 0 "$@"; }
  server=$SERVER_PID
  read -r greeting <&"${SERVER[0]}"
  url=http://127.0.0.1:${greeting##* }/notes/1
}

stop() {
  kill "$server"
  wait "$server"
}

# Prints how many requests it made. Every one must succeed.
load() {
  taskset -c 1 wrk --threads 1 --connections 32 --duration "$1s" "$url" |
    awk '/requests in/ { count = $1 } /Non-2xx|Socket errors/ { exit 1 } END { print count }'
}

megabytes() {
  awk -v field="$1:" '$1 == field { printf "%.1f", $2 / 1000 }' "/proc/$server/status"
}

measure() {
  start "${@:2}"
  load 3 >/dev/null
  local count
  count=$(load 10)
  printf '%-5s %7d requests a second, %5s MB at most\n' "$1" $((count / 10)) "$(megabytes VmHWM)"
  stop
}

# Node is given JavaScript, so that it need not load what strips types.
strip_types() {
  node --no-warnings --print 'require("module").stripTypeScriptTypes(fs.readFileSync(process.argv[1], "utf8"))' "$1" >"$2"
}

ln -sfn "$PWD/examples/log-stats/node_modules" "$out/node_modules"
strip_types examples/json-service/server.ts "$out/server.mjs"
strip_types examples/log-stats/cli.ts "$out/cli.mjs"

for _ in 1 2 3; do
  measure node node "$out/server.mjs"
  measure nts "$out/json-service"
done

start "$out/json-service"
for ((total = 0; total < 2000000; )); do
  total=$((total + $(load 5)))
  echo "after $total requests: $(megabytes VmRSS) MB"
done
stop

echo "log-stats is $(wc -c <"$out/log-stats") bytes"
arguments="top path examples/log-stats/access.log"
hyperfine -N --warmup 5 --style basic "$out/log-stats $arguments" "node $out/cli.mjs $arguments"
