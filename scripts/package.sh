#!/usr/bin/env bash
# Makes dist/, the jars of the npm package. npm runs it for `npm pack` and for an install from git.
set -euo pipefail
cd "$(dirname "$0")/.."

# npm would link the global package to its temporary clone, delete the clone, and report success.
if [[ $PWD == */git-clone* && ${npm_config_global:-} == true && ${npm_config_install_links:-} != true ]]; then
  echo "error: npm cannot install nts globally from git without --install-links" >&2
  echo "  help: run the same command with --install-links" >&2
  exit 1
fi

scripts/compile.sh
rm -rf dist
mkdir dist
cp target/launcher/{lib,jars}/*.jar dist
