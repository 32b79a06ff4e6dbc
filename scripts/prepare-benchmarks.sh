#!/usr/bin/env bash
# Installs the npm packages that benchmarks/packages drives, unless the right versions are there.
set -euo pipefail
cd "$(dirname "$0")/../benchmarks"

if ! npm ls >/dev/null 2>&1; then
  npm install --no-package-lock --ignore-scripts --no-audit --no-fund --loglevel=error >&2
fi
