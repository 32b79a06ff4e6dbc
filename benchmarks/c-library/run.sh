#!/usr/bin/env bash
# Prints the cost of calls into a shared library and back out. The arguments are options for `nts build`.
set -euo pipefail
cd "$(dirname "$0")"
out=$(cd ../.. && pwd)/target/c-library
mkdir -p "$out"
../../nts build calls.ts --product shared-library -o "$out/libcalls.so" "$@"
"${CC:-cc}" -O2 main.c -I"$out" -L"$out" -Wl,-rpath,"$out" -lcalls -lm -o "$out/main"
exec "$out/main"
