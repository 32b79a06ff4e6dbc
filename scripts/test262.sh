#!/usr/bin/env bash
# Runs test262; see docs/testing.md.
# Usage: scripts/test262.sh CHECKOUT [OPTION...] [PATH...]
set -euo pipefail
home=$(cd "$(dirname "$0")/.." && pwd -P)
source "$home/scripts/find-jdk.sh"
find_jdk javac
"$home/scripts/compile.sh" </dev/null

out=$home/target/conformance
if ! cmp -s "$home/pom.xml" "$out/lib/pom.xml"; then
  rm -rf "$out/lib"
  JAVA_HOME=$jdk mvn --batch-mode --quiet --non-recursive --file "$home/pom.xml" dependency:copy@conformance-libraries
  cp "$home/pom.xml" "$out/lib/pom.xml"
fi
classpath="$out/lib/*:$home/target/launcher/lib/*"
for classes in "$home"/target/launcher/classes/*; do classpath+=":$classes"; done
rm -rf "$out/classes"
"$jdk/bin/javac" -J-XX:+UseSerialGC -J-XX:TieredStopAtLevel=1 -encoding UTF-8 -proc:none -cp "$classpath" \
  -d "$out/classes" "$home"/conformance/src/main/java/dev/nts/conformance/*.java

# The tests' objects would push everything else out of the user's cache.
export NTS_CACHE_DIR=${NTS_CACHE_DIR:-$out/cache}
# shellcheck disable=SC2086 # NTS_JAVA_OPTIONS is a list of words.
LC_ALL=C.UTF-8 exec "$jdk/bin/java" -XX:+UseSerialGC -XX:InitialRAMPercentage=12 -XX:MaxRAMPercentage=40 \
  ${NTS_JAVA_OPTIONS:-} -Dnts.home="$home" -cp "$classpath:$out/classes" dev.nts.conformance.Main "$@"
