#!/usr/bin/env bash
# Builds everything with JDK 25 and runs the tests. The arguments are Maven's; see docs/testing.md.
set -euo pipefail
cd "$(dirname "$0")/.."
source scripts/find-jdk.sh
find_jdk javac
JAVA_HOME=$jdk exec mvn --batch-mode --no-transfer-progress verify "$@"
