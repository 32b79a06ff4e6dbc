#!/usr/bin/env bash
# Generates the library's Unicode tables from ICU4J, unless they are up to date.
set -euo pipefail
cd "$(dirname "$0")/.."
module=runtime/unicode
tables=runtime/library/generated/unicode.ts

[[ -f $tables && -z $(find $module/pom.xml $module/src -newer $tables -print -quit) ]] && exit
if ! command -v mvn >/dev/null; then
  echo "error: building nts needs Maven" >&2
  echo "  help: install it, for example with 'apt install maven' or 'brew install maven'" >&2
  exit 1
fi
source scripts/find-jdk.sh
find_jdk javac
echo "nts: generating Unicode tables" >&2
JAVA_HOME=$jdk mvn --batch-mode --quiet --file $module/pom.xml dependency:copy-dependencies >&2
"$jdk/bin/java" -XX:+UseSerialGC -XX:TieredStopAtLevel=1 -cp "$module/target/dependency/*" \
  $module/src/main/java/dev/nts/unicode/GenerateTables.java $tables
