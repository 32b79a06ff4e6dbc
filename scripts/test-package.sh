#!/usr/bin/env bash
# Installs the last commit as an npm package, deletes the checkout that it came from, and uses it with no
# Java, Node or npm to be had. With --git it also installs from a git URL, which builds everything again.
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd -P)
scratch=$(cd "$(mktemp -d)" && pwd -P)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"
export npm_config_audit=false npm_config_fund=false

git clone --quiet "$root" checkout
(cd checkout && npm pack --silent --pack-destination "$scratch" >/dev/null)
# With an empty cache and no network, it can have only what the tarball holds.
npm install --global --offline --cache "$scratch/npm" --prefix "$scratch/from tarball" ./nts-*.tgz
if [[ ${1:-} == --git ]]; then npm install --prefix "$scratch/from-git" "git+file://$scratch/checkout"; fi
cp checkout/examples/hello.* .
rm -rf checkout

mkdir tools
for tool in bash sh env cat dirname mkdir mktemp mv readlink rm touch uname clang gcc cc as ld ld.lld ar; do
  if path=$(command -v $tool); then ln -s "$path" tools; fi
done
bare() {
  env -i PATH="$scratch/tools" HOME="$scratch" "$@"
}
nts() {
  bare "$scratch/from tarball/bin/nts" "$@"
}
# Shows the text, unless it has the piece.
expect() {
  [[ $2 == *"$1"* ]] && return
  printf 'expected "%s" in:\n%s\n' "$1" "$2" >&2
  exit 1
}
installed="$scratch/from tarball/lib/node_modules/nts"

# The launcher would also find a JDK in the usual folders, so this makes sure of which Java it is.
expect "$installed/dist/java" "$(nts doctor)"
nts run hello.ts | diff hello.out -
# In this mode Java refuses to start unless its start-up cache is sound.
aot=("$installed"/dist/*.aot)
mv "${aot[0]}" start.aot
bare NTS_JAVA_OPTIONS="-XX:AOTMode=on -XX:AOTCache=$scratch/start.aot" "$installed/nts" --version >/dev/null
mv start.aot "${aot[0]}"
grep -q "GNU General Public License" "$installed/dist/java/legal/jdk.compiler/LICENSE"
echo "ok: the tarball, of $(($(wc -c <nts-*.tgz) / 1000000)) MB"

nts init tool --product jvm-app >/dev/null
cat >tool/src/main.ts <<'SOURCE'
import { LocalDate } from "java:java.time";
console.log(`${LocalDate.of(2024, 2, 29).plusYears(1)}`);
SOURCE
(cd tool && nts build >/dev/null)
expect 2025-02-28 "$(bare "$installed/dist/java/bin/java" -jar tool/build/tool.jar)"
nts bind java java.net.http -o java.d.ts >/dev/null
grep -q HttpClient java.d.ts
echo "ok: a new project, a jar and Java's declarations"

echo "Plan9 mips" >"$installed/dist/platform"
expect "is for Plan9 mips" "$(nts --version 2>&1)"
echo "ok: another platform is told so"

if [[ -d from-git ]]; then
  bare from-git/node_modules/.bin/nts run hello.ts | diff hello.out -
  echo "ok: the install from git"
fi
