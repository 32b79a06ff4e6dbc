#!/usr/bin/env bash
# Installs the npm packages that the compiler runs with and generates the Unicode tables, unless they
# are up to date.
set -euo pipefail
cd "$(dirname "$0")/.."

if [[ ! -f node_modules/.package-lock.json || package-lock.json -nt node_modules/.package-lock.json ]]; then
  if ! command -v npm >/dev/null; then
    echo "error: building nts needs npm, to fetch TypeScript" >&2
    echo "  help: install Node.js, which comes with it" >&2
    exit 1
  fi
  echo "nts: installing npm packages" >&2
  # Run by `npm install --global`, this would inherit its settings.
  npm ci --global=false --prefix "$PWD" --ignore-scripts --no-audit --no-fund --loglevel=error >&2
fi
scripts/generate-unicode.sh
