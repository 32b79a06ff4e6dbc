#!/usr/bin/env bash
# Lints all TypeScript and type-checks what is not a test. Java is linted as it compiles, with -Plint.
set -euo pipefail
cd "$(dirname "$0")/.."
scripts/prepare-runtime.sh
scripts/prepare-packages.sh
node_modules/.bin/oxlint --deny-warnings
for project in runtime/library runtime/host conformance/host examples scripts fuzz benchmarks/packages; do node_modules/.bin/tsc --project $project; done
