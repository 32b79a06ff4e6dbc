#!/usr/bin/env bash
# Builds the programs of tests/programs for other machines, and runs them under qemu, wine or Node.
# What is built for macOS is only inspected. See docs/targets.md.
# Usage: scripts/test-targets.sh [--target TRIPLE]... [PATTERN] [-- OPTIONS OF nts build]
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd -P)
work=$root/target/targets

targets=() pattern='^(semantics|targets)/'
while (($#)) && [[ $1 != -- ]]; do
  if [[ $1 == --target ]]; then targets+=("$2") && shift; else pattern=$1; fi
  shift
done
options=("${@:2}")
if ((${#targets[@]} == 0)); then
  targets=({x86_64,aarch64}-linux-{gnu,musl} x86_64-windows-gnu wasm32-wasi {aarch64,x86_64}-macos)
fi

export TZ=UTC WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml=' WINEPREFIX=${WINEPREFIX:-$work/wine}

# Says why a program cannot print what Node prints on Linux, if it cannot.
obstacle() {
  case $1:$2 in
  *-windows-*:node/fs | wasm32-wasi:node/fs) echo "it needs POSIX's permissions and links" ;;
  *-windows-*:node/util | wasm32-wasi:node/util) echo "it prints what Linux says of itself" ;;
  *-windows-*:node/path) echo "it takes path to be path.posix" ;;
  esac
}

run() {
  case $1 in
  x86_64-linux-*) "$2" ;;
  aarch64-linux-*) qemu-aarch64 -L "${ARM64_SYSROOT:-/usr/aarch64-linux-gnu}" "$2" ;;
  *-windows-*) wine "$2" ;;
  wasm32-wasi) "${NTS_NODE:-node}" "$root/runtime/kernel/c/wasi/run.mjs" "$2" ;;
  esac
}

# An executable for the right processor, with an entry, that needs only the system's library.
inspect_mach_o() {
  local headers processor=ARM64
  if [[ $1 == x86_64-* ]]; then processor=X86_64; fi
  headers=$(llvm-objdump --macho --private-headers "$2")
  grep -Eq "$processor .*EXECUTE" <<<"$headers" && grep -q LC_MAIN <<<"$headers" &&
    { [[ $processor == X86_64 ]] || grep -q LC_CODE_SIGNATURE <<<"$headers"; } &&
    [[ $(llvm-objdump --macho --dylibs-used "$2" | awk 'NR > 1 { print $1 }') == /usr/lib/libSystem.B.dylib ]]
}

# Prints what is wrong, if anything is.
check() {
  local target=$1 entry=$2 answers=$3 built=$4 status=0 expected=0
  "$root/nts" build "$entry" --no-check --target "$target" -o "$built" "${options[@]}" 2>"$built.err" ||
    { echo "the build failed: $(head -n 1 "$built.err")" && return; }
  if [[ $target == *-macos ]]; then
    inspect_mach_o "$target" "$built" || echo "llvm-objdump does not show the expected headers"
    return
  fi
  if [[ $target == *-musl ]] && llvm-objdump --private-headers "$built" | grep -E 'INTERP|NEEDED' >/dev/null; then
    echo "it is not static"
  fi
  (cd "$(dirname "$entry")" && run "$target" "$built") </dev/null >"$built.out" 2>"$built.err" || status=$?
  if [[ -f $answers.exit ]]; then expected=$(<"$answers.exit"); fi
  ((status == expected)) || echo "it exited with $status: $(head -n 1 "$built.err")"
  cmp -s "$answers.out" "$built.out" || echo "$built.out differs from Node's output"
}

passed=0 failed=0 skipped=0
for target in "${targets[@]}"; do
  mkdir -p "$work/$target"
  for entry in "$root"/tests/programs/*/*.ts "$root"/tests/programs/*/*/main.ts; do
    answers=${entry%.ts} name=${entry#"$root"/tests/programs/}
    name=${name%.ts} name=${name%/main}
    [[ -f $answers.out ]] || answers=${answers%/main}
    [[ $name =~ $pattern && -f $answers.out ]] || continue
    if reason=$(obstacle "$target" "$name") && [[ -n $reason ]]; then
      echo "skip  $target $name: $reason" && skipped=$((skipped + 1))
    elif fault=$(check "$target" "$entry" "$answers" "$work/$target/${name//\//-}.exe") && [[ -z $fault ]]; then
      echo "ok    $target $name" && passed=$((passed + 1))
    else
      echo "FAIL  $target $name: $fault" && failed=$((failed + 1))
    fi
  done
done
echo "$passed passed, $failed failed, $skipped skipped"
((failed == 0 && passed > 0))
