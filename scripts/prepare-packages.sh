#!/usr/bin/env bash
# Installs the npm packages that the benchmarks and the examples use, unless the right versions are there.
set -euo pipefail

for folder in benchmarks examples/log-stats; do
  cd "$(dirname "$(readlink -f "$0")")/../$folder"
  npm ls >/dev/null 2>&1 || npm install --no-package-lock --ignore-scripts --no-audit --no-fund --loglevel=error >&2
  cd "$OLDPWD"
done
