#!/usr/bin/env bash
# Builds examples/android-app in every form, has Android's own tools check each, and runs it under Robolectric.
# Needs apksigner, zipalign and unzip, and fetches about 700 MB the first time. See docs/android.md.
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd -P)
source "$root/scripts/find-jdk.sh"
find_jdk javac
export JAVA_HOME=$jdk PATH=$jdk/bin:$PATH
export NTS_ANDROID_REPOSITORY=${NTS_ANDROID_REPOSITORY-https://maven.google.com}
work=$root/target/android libraries=$root/target/robolectric
largest_release=500000

fail() {
  echo "failed: $1" >&2
  exit 1
}

# Robolectric is told of the framework's folder, and must not find that jar on its class path.
fetch_robolectric() {
  [[ -d $libraries/sdk ]] && return
  mvn --batch-mode --quiet --file "$root/tests/android" ${NTS_ANDROID_REPOSITORY:+-Pgoogle} \
    org.apache.maven.plugins:maven-dependency-plugin:3.11.0:copy-dependencies "-DoutputDirectory=$libraries"
  for archive in "$libraries"/*.aar; do unzip -p "$archive" classes.jar >"${archive%.aar}.jar"; done
  mkdir "$libraries/sdk"
  mv "$libraries"/android-all-instrumented-*.jar "$libraries/sdk"
}

# The jars of a tool that nts has fetched, which it does when there is no SDK.
tool() {
  find "${NTS_CACHE_DIR:-${XDG_CACHE_HOME:-$HOME/.cache}/nts}" -path "*/nts-tools/$1-*" -name '*.jar' | tr '\n' :
}

check_packages() {
  export NTS_KEY_STORE_PASSWORD=only-a-test
  keytool -genkeypair -keyalg RSA -validity 10000 -dname CN=test -keystore key.p12 -storepass:env NTS_KEY_STORE_PASSWORD
  "$root/nts" build --work-folder parts -o debug.apk
  "$root/nts" build --release --key-store-path key.p12 -o release.apk
  "$root/nts" build --release --aab --key-store-path key.p12 -o release.aab
  for apk in debug.apk release.apk; do
    apksigner verify "$apk"
    zipalign -c 4 "$apk" 2>/dev/null
  done
  java -cp "$(tool bundletool)" com.android.tools.build.bundletool.BundleToolMain validate --bundle release.aab >/dev/null
  jarsigner -verify release.aab | grep '^jar verified' || fail 'the bundle is not signed'
  echo "the release APK has $(wc -c <release.apk) bytes"
  (($(wc -c <release.apk) <= largest_release)) || fail 'the release APK is too large'
  ! NTS_KEY_STORE_PASSWORD=wrong "$root/nts" build --release --key-store-path key.p12 2>refusal.txt || fail 'a wrong password'
  grep -q password refusal.txt || fail 'the wrong password is not named'
}

check_library() (
  cp -R "$root/examples/jvm-library" library
  cd library
  sed -i.old s/library.jvm/library.android/ nts.config.ts
  "$root/nts" build
  mkdir dex
  java -cp "$(tool r8)" com.android.tools.r8.D8 --min-api 26 --lib "$jdk" --output dex build/basket.aar 2>warnings.txt
  unzip -q build/basket.aar classes.jar
  java -cp classes.jar Customer.java | grep 'paid 16.50' || fail "the AAR's classes"
)

run_under_robolectric() {
  mkdir -p test/com/android/tools
  printf '%s\n' android_resource_apk=parts/resources.apk android_merged_manifest=parts/AndroidManifest.xml \
    android_custom_package=com.example.shopping >test/com/android/tools/test_config.properties
  local path="test:parts/classes.jar:$libraries/*:$(tool android-all)"
  javac -proc:none -nowarn -cp "$path" -d test "$root/tests/android/ShoppingTest.java"
  java --enable-native-access=ALL-UNNAMED --add-opens java.base/java.io=ALL-UNNAMED \
    --add-opens java.base/jdk.internal.access=ALL-UNNAMED -Drobolectric.offline=true \
    "-Drobolectric.dependency.dir=$libraries/sdk" -cp "$path" org.junit.runner.JUnitCore ShoppingTest
  echo "see $work/screenshot.png"
}

fetch_robolectric
rm -rf "$work"
cp -R "$root/examples/android-app" "$work"
cd "$work"
check_packages
check_library
run_under_robolectric
