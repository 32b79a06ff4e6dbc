#!/usr/bin/env bash
# Lints all TypeScript and type-checks what is not a test. Java is linted as it compiles, with -Plint.
set -euo pipefail
cd "$(dirname "$0")/.."
scripts/prepare-runtime.sh
node_modules/.bin/oxlint --deny-warnings
for project in runtime/library runtime/host conformance/host examples scripts fuzz; do node_modules/.bin/tsc --project $project; done
