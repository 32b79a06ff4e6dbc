#!/usr/bin/env bash
# Formats the given files and folders, or everything. With --check, reports instead and fails.
# Usage: scripts/format.sh [--check] [PATH...]
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd -P)
source "$root/scripts/find-jdk.sh"

spotless=apply prettier=--write clang=(-i)
if [[ ${1:-} == --check ]]; then
  spotless=check prettier=--check clang=(--dry-run -Werror)
  shift
fi

java_patterns='' c_files=() other_files=()
while IFS= read -r -d '' file; do
  [[ -f $root/$file ]] || continue
  case $file in
  *.java) java_patterns+=",\\Q$root/$file\\E" ;;
  *.c | *.h | *.cpp) c_files+=("$file") ;;
  *.ts | *.[cm]ts | *.tsx | *.js | *.[cm]js | *.json | *.md) other_files+=("$file") ;;
  esac
done < <(git ls-files -z --full-name --cached --others --exclude-standard -- "${@:-$root}")

cd "$root"
scripts/prepare-runtime.sh
if [[ -n $java_patterns ]]; then
  find_jdk javac
  JAVA_HOME=$jdk mvn --batch-mode --quiet --non-recursive "spotless:$spotless" "-DspotlessFiles=${java_patterns#,}"
fi
if ((${#c_files[@]})); then
  # Releases of clang-format differ in their output, so CI uses this one.
  "$(command -v clang-format-19 || echo clang-format)" "${clang[@]}" "${c_files[@]}"
fi
if ((${#other_files[@]})); then
  node_modules/.bin/prettier --log-level warn "$prettier" "${other_files[@]}"
fi
