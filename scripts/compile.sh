#!/usr/bin/env bash
# Brings target/launcher up to date for ./nts: the modules whose sources changed and those that depend
# on them, in one run of javac. Maven takes several seconds even to find that nothing changed, so here
# it only fetches the libraries.
set -euo pipefail
shopt -s nullglob
cd "$(dirname "$0")/.."
out=target/launcher

# Every run of ./nts comes through here, so the usual case takes one process.
inputs=(pom.xml package-lock.json compiler/*/src/main runtime/unicode/pom.xml runtime/unicode/src)
if [[ -e $out/all.stamp && -e $out/jars/nts-cli.jar && -e node_modules/.package-lock.json &&
  -e runtime/library/generated/unicode.ts && -z $(find "${inputs[@]}" -newer $out/all.stamp -print -quit) ]]; then
  exit
fi
source scripts/find-jdk.sh

modules() {
  sed -n 's|.*<module>compiler/\(.*\)</module>.*|\1|p' pom.xml
}

# Folders count as well as files, because deleting a file changes only its folder.
has_changed() {
  [[ ! -e $out/$1.stamp || ! -e $out/jars/nts-$1.jar || -n $(find pom.xml "compiler/$1/src/main" -newer "$out/$1.stamp" -print -quit) ]]
}

depends_on_stale() {
  local pom other
  pom=$(<"compiler/$1/pom.xml")
  for other in $stale; do
    [[ $pom == *"<artifactId>nts-$other</artifactId>"* ]] && return
  done
  return 1
}

find_stale_modules() {
  local module
  stale=
  for module in $(modules); do
    [[ -d compiler/$module/src/main ]] || continue
    if has_changed "$module" || depends_on_stale "$module"; then stale+=" $module"; fi
  done
}

# The lock is a link to its owner's process id, so that one left by a killed build can be told apart.
lock() {
  if ! mkdir -p $out || [[ ! -w $out ]]; then
    echo "error: nts builds itself in $PWD/$out, and cannot write there" >&2
    echo "  help: use a checkout of your own, or install the npm package" >&2
    exit 1
  fi
  until ln -s $$ $out/lock 2>/dev/null; do
    sleep 0.2
    if owner=$(readlink $out/lock) && ! kill -0 "$owner" 2>/dev/null; then rm -f $out/lock; fi
  done
  trap 'rm -f $out/lock' EXIT
}

fetch_libraries() {
  cmp -s pom.xml $out/lib/pom.xml && return
  if ! command -v mvn >/dev/null; then
    echo "error: building nts needs Maven" >&2
    echo "  help: install it, for example with 'apt install maven' or 'brew install maven'" >&2
    exit 1
  fi
  rm -rf $out/lib
  JAVA_HOME=$jdk mvn --batch-mode --quiet --non-recursive dependency:copy@libraries >&2
  cp pom.xml $out/lib/pom.xml
}

compile() {
  local module classes classpath="$out/lib/*"
  echo "nts: compiling$stale" >&2
  rm -rf $out/new $out/jars/*.aot
  mkdir -p $out/new $out/classes $out/jars
  touch $out/new/started
  for module in $stale; do
    rm -rf "$out/$module.stamp" "$out/classes/$module"
    find "compiler/$module/src/main/java" -name '*.java' >>$out/new/sources
  done
  for classes in "$out"/classes/*; do classpath+=":$classes"; done
  "$jdk/bin/javac" -J-XX:+UseSerialGC -J-XX:TieredStopAtLevel=1 -J-Xms384m -encoding UTF-8 -proc:none -g \
    -cp "$classpath" -d $out/new @$out/new/sources >&2
  for module in $stale; do install_module "$module"; done
}

# Each module gets a folder of its own, so that cache keys can name the stages they depend on.
install_module() {
  local package=dev/nts/${1//-//} classes=$out/classes/$1
  mkdir -p "$classes/${package%/*}"
  mv "$out/new/$package" "$classes/$package"
  if [[ -d compiler/$1/src/main/resources ]]; then cp -R "compiler/$1/src/main/resources/." "$classes"; fi
  # The JDK's AOT cache takes classes only from jars.
  "$jdk/bin/jar" -J-XX:+UseSerialGC -J-XX:TieredStopAtLevel=1 --create --no-manifest --date 2026-01-01T00:00:00Z \
    --file "$out/jars/nts-$1.jar" -C "$classes" .
  touch -r $out/new/started "$out/$1.stamp"
}

find_jdk javac
lock
rm -f $out/all.stamp
touch $out/checking.stamp
scripts/prepare-runtime.sh
find_stale_modules
if [[ -n $stale ]]; then
  fetch_libraries
  compile
fi
mv $out/checking.stamp $out/all.stamp
