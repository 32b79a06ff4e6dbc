#!/usr/bin/env bash
# Trims NativeScript's real metadata for real bundles. Needs llvm-objdump and unzip, and Gradle for one check. Fetches
# about 400 MB from npm and Maven the first time. See docs/metadata.md.
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd -P)
source "$root/scripts/find-jdk.sh"
find_jdk javac
export JAVA_HOME=$jdk PATH=$jdk/bin:$PATH
work=$root/target/nativescript
objdump=$(compgen -c llvm-objdump | head -n 1)

fail() {
  echo "failed: $1" >&2
  exit 1
}

unpack() {
  [[ -d $1 ]] && return
  tar xzf "$(npm pack --silent "@nativescript/$2")"
  mv package "$1"
}

# No package has Android's metadata, so NativeScript's own generator makes it from Android 14 and the JDK.
generate_android_metadata() (
  [[ -d android-metadata ]] && return
  rm -rf generator
  mkdir -p generator/out
  cd generator
  mvn --batch-mode --quiet org.apache.maven.plugins:maven-dependency-plugin:3.11.0:copy \
    -Dartifact=org.robolectric:android-all:14-robolectric-10818077 -DoutputDirectory=.
  unzip -q android-all-*.jar 'android/*.class' 'dalvik/system/*.class' 'org/json/*.class' 'org/xml*.class' -d classes
  jimage extract --include 'regex:/java.base/java/.*' --dir jdk "$jdk/lib/modules"
  jar cf android.jar -C classes . -C jdk/java.base java
  unzip -p ../android/framework/app/libs/runtime-libs/nativescript-regular.aar classes.jar >runtime.jar
  unzip -p ../hello/node_modules/@nativescript/core/platforms/android/widgets-release.aar classes.jar >widgets.jar
  printf '%s\n' "$PWD"/{android,runtime,widgets}.jar >mdg-java-dependencies.txt
  echo "$PWD/out" >mdg-output-dir.txt
  : >mdg-java-out.txt
  java -jar ../android/framework/build-tools/android-metadata-generator.jar >log.txt 2>&1
  mv out ../android-metadata
)

prepare() {
  mkdir -p "$work/hello"
  cd "$work"
  unpack release macos-node-api@0.4.0
  unpack prerelease macos-node-api@0.4.3-next.2026-03-01-22544756101
  unpack fat macos-node-api@0.1.1
  unpack android android@9.1.1
  cp -R "$root/tests/nativescript/." hello
  (cd hello && npm install --no-package-lock --no-audit --no-fund --loglevel=error)
  generate_android_metadata
  cd hello
}

# The first argument is the most that may be kept, in percent.
trim() {
  local share
  share=$("$root/nts" metadata trim "${@:2}" --ignore-plugin @nativescript/core --json |
    node -p 'const [{ before, after }] = JSON.parse(fs.readFileSync(0)).sizes; (100 * after / before).toFixed(1)')
  echo "$share%: ${*:2}"
  ((${share/./} <= $1 * 10)) || fail "more than $1% is kept"
}

check_framework() {
  local table binary=$2 original
  original=$(find "$1" -path "*/$3/NativeScript.framework/$binary")
  for table in bind lazy-bind weak-bind rebase exports-trie syms; do
    "$objdump" --macho "--$table" "$original" | tail -n +2 >table.txt
    "$objdump" --macho "--$table" "build/trim/NativeScript.framework/$binary" | tail -n +2 | cmp - table.txt || fail "the $table table"
  done
}

check_sizes() {
  trim 12 macos appkit.js --framework ../release
  check_framework ../release Versions/0.1.0/NativeScript macos-arm64
  for bundler in webpack esbuild "webpack minified" "esbuild minified"; do
    # shellcheck disable=SC2086 # The bundler comes with its option.
    for platform in ios android; do node bundle.cjs $platform $bundler >/dev/null 2>&1; done
    trim 25 ios "out/ios-${bundler/ /-}" --framework ../prerelease
    trim 30 android "out/android-${bundler/ /-}" --metadata ../android-metadata
  done
  check_framework ../prerelease NativeScript ios-arm64
  ! "$root/nts" metadata trim macos appkit.js --metadata ../fat/dist/macos/NativeScript.node 2>refusal.txt || fail 'a fat binary'
  grep -q 'fat binary' refusal.txt || fail 'the fat binary is not named'
}

check_ios_hook() {
  rm -rf platforms/ios
  mkdir -p platforms/ios/hello
  cp -R out/ios-webpack platforms/ios/hello/app
  echo 'UIKit:*' >platforms/ios/whitelist.mdg
  local hook="require(process.argv[1])({ projectRoot: path.resolve('platforms/ios'),
    projectData: { projectName: 'hello', projectDir: '.' }, buildData: { release: process.argv[2] === 'release' } })"
  node -e "$hook" "$root/nativescript/trim-hook.cjs" release >/dev/null
  grep -qx '\*:TNSLabel' platforms/ios/whitelist.mdg || fail 'the release whitelist'
  node -e "$hook" "$root/nativescript/trim-hook.cjs" debug
  [[ $(<platforms/ios/whitelist.mdg) == 'UIKit:*' && ! -e platforms/ios/blacklist.mdg ]] || fail 'the debug whitelist'
}

check_gradle_hook() {
  if ! command -v gradle >/dev/null; then
    echo 'skipped: the Gradle hook, for lack of Gradle'
    return
  fi
  local app=platforms/android/app
  rm -rf platforms/android
  mkdir -p $app/src/main/assets
  cp -R out/android-webpack $app/src/main/assets/app
  cp stand-in.gradle $app/build.gradle
  echo 'include "app"' >platforms/android/settings.gradle
  local gradle=(gradle --no-daemon --offline --quiet -p platforms/android "-Phook=$root/nativescript/trim.gradle" "-Pwhole=$work/android-metadata")
  mkdir platforms/android/build-tools
  touch platforms/android/build-tools/whitelist.mdg
  "${gradle[@]}" -Prelease minifyReleaseWithR8
  [[ ! -e platforms/android/build-tools/whitelist.mdg ]] || fail "the generator's filter"
  diff -r ../android-metadata $app/build/whole-metadata || fail 'the copy of the whole metadata'
  cmp $app/{build/trim,src/main/assets/metadata}/treeNodeStream.dat || fail 'the release metadata'
  "${gradle[@]}" buildMetadata
  diff -r ../android-metadata $app/src/main/assets/metadata || fail 'the debug metadata'
}

report_times() {
  TIMEFORMAT=%2R
  echo "webpack, in seconds: $(node bundle.cjs ios webpack large 2>/dev/null | tail -n 1)"
  echo "nts, for those $(cat out/ios-webpack-large/*.js | wc -c) bytes: $({ time "$root/nts" metadata trim ios out/ios-webpack-large \
    --framework ../prerelease >/dev/null; } 2>&1)"
}

prepare
"$root/scripts/test.sh" --quiet --projects compiler/metadata --also-make '-Dtest=dev/nts/metadata/**/*Test' "-Dnativescript=$work"
check_sizes
check_ios_hook
check_gradle_hook
report_times
