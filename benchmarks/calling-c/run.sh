#!/usr/bin/env bash
# Prints the cost of calls between TypeScript and C. The arguments are options for `nts run`.
set -euo pipefail
cd "$(dirname "$0")"
../../nts bind c calls.h --source callees.c --source loops.c --rule 'add_safe_int64.return number' >/dev/null
exec ../../nts run "$@" main.ts
