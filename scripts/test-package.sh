#!/usr/bin/env bash
# Installs the last commit as an npm package, from a tarball and from a git URL, deletes the checkout
# that they came from, and runs an example with each.
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"
export NTS_CACHE_DIR=$scratch/cache npm_config_audit=false npm_config_fund=false

git clone --quiet "$root" checkout
(cd checkout && npm pack --silent --pack-destination "$scratch" >/dev/null)
npm install --global --prefix "$scratch/from tarball" ./nts-*.tgz
npm install --prefix "$scratch/from-git" "git+file://$scratch/checkout"
cp checkout/examples/hello.* .
rm -rf checkout

for nts in "from tarball/bin/nts" from-git/node_modules/.bin/nts; do
  "$nts" run hello.ts | diff hello.out -
  echo "ok: $nts"
done
