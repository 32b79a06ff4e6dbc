#!/usr/bin/env bash
# Builds the libraries of tests/c-api for other machines, links the C programs beside them with zig, and runs
# those under qemu or wine. Those for macOS are only linked. The arguments are options for `nts build`.
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd -P)
export WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml=' WINEPREFIX=${WINEPREFIX:-$root/target/targets/wine}
options=("$@")

run() {
  case $1 in
  x86_64-linux-*) "$2" 200 ;;
  aarch64-linux-*) qemu-aarch64 -L "${ARM64_SYSROOT:-/usr/aarch64-linux-gnu}" "$2" 200 ;;
  *-windows-*) wine "$2" 200 ;;
  esac
}

check() {
  local target=$1 linkage=$2 name folder=$root/target/targets/$1/$2
  mkdir -p "$folder" && cd "$folder"
  for name in shapes counter; do
    "$root/nts" build "$root/tests/c-api/$name.ts" --product "$linkage-library" --target "$target" "${options[@]}"
  done
  for name in values instances; do
    "${NTS_ZIG:-zig}" cc -target "$target" -O1 -DUNMEASURED "$root/tests/c-api/$name.c" -I. -L. -lshapes -lcounter \
      -lpthread -Wl,-rpath,"$folder" -o "$name.exe"
    [[ $target == *-macos ]] || run "$target" "./$name.exe" 2>"$name.err" | tee "$name.out" | grep -q '^passed' ||
      { echo "FAIL  $target $linkage: see $folder/$name.out" && exit 1; }
  done
  if [[ $target == *-macos ]]; then echo "linked $target $linkage"; else echo "ok     $target $linkage"; fi
}

for target in {x86_64,aarch64}-linux-{gnu,musl} x86_64-windows-gnu {aarch64,x86_64}-macos; do
  check "$target" static
  [[ $target == *-musl ]] || check "$target" shared
done
