#!/usr/bin/env bash
# Makes dist/, which holds the npm package's jars, its Java runtime and its TypeScript. npm runs it for
# `npm pack` and for an install from git.
set -euo pipefail
cd "$(dirname "$0")/.."

# npm would link the global package to its temporary clone, delete the clone, and report success.
if [[ $PWD == */git-clone* && ${npm_config_global:-} == true && ${npm_config_install_links:-} != true ]]; then
  echo "error: npm cannot install nts globally from git without --install-links" >&2
  echo "  help: run the same command with --install-links" >&2
  exit 1
fi

source scripts/find-jdk.sh

# A program for the JVM may import the packages of these modules. The compiler and Android's tools also
# need javac, jarsigner and zip files from them.
modules=java.se,jdk.charsets,jdk.compiler,jdk.httpserver,jdk.jartool,jdk.management,jdk.net,jdk.unsupported,jdk.zipfs

link_java() {
  "$jdk/bin/jlink" -J-XX:+UseSerialGC -J-XX:TieredStopAtLevel=1 --add-modules $modules --compress zip-6 \
    --strip-java-debug-attributes --no-header-files --no-man-pages --output "$scratch/linked"
  # On many systems these are the machine's own certificates, which are not ours to hand on.
  rm -f "$scratch/linked/lib/security/cacerts"
  # npm leaves links out, and most of the licences are links.
  cp -RL "$scratch/linked" dist/java
  chmod -R u+w dist/java
  find dist/java/bin -type f ! -name java ! -name keytool -delete
  # This names the runtime's maker and its sources.
  cp "$jdk/release" dist/java/legal/origin
  if [[ -f $jdk/NOTICE ]]; then cp "$jdk/NOTICE" dist/java/legal; fi
}

# ct.sym has the API of every release, in folders named for the releases in base 36. nts builds for Java 17.
keep_java_17_signatures() {
  local signatures=$PWD/dist/java/lib/ct.sym jar=("$jdk/bin/jar" -J-XX:+UseSerialGC -J-XX:TieredStopAtLevel=1)
  mkdir "$scratch/signatures"
  cd "$scratch/signatures"
  "${jar[@]}" --list --file "$signatures" | grep -oE '^[^/]*H[^/]*/' | sort -u |
    xargs "${jar[@]}" --extract --file "$signatures"
  "${jar[@]}" --create --no-manifest --date 2026-01-01T00:00:00Z --file "$signatures" .
}

# The compiler takes what is under node_modules for a package, and Node's declarations import from there.
carry_typescript() {
  mkdir -p dist/node_modules/@types
  cp -RL node_modules/{@typescript,undici-types} dist/node_modules
  cp -RL node_modules/@types/node dist/node_modules/@types
}

# The static libraries that capabilities stand on, with their headers and licences, as Debian packages them.
carry_libraries() {
  local packages=(libuv1-dev libssl-dev zlib1g-dev libbrotli-dev)
  if ! dpkg --status "${packages[@]}" >/dev/null 2>&1; then
    echo "warning: without ${packages[*]}, the package will need those libraries where it is used" >&2
    return
  fi
  mkdir dist/libraries
  dpkg --listfiles "${packages[@]}" | grep -E '^/usr/.*(\.[ah]|/copyright)$' | cut -d/ -f3- |
    (cd /usr && xargs cp -L --parents -t "$OLDPWD/dist/libraries")
}

find_jdk jlink
scratch=$(mktemp -d)
trap 'wait; rm -rf "$scratch"' EXIT
rm -rf dist
mkdir dist
(
  link_java
  keep_java_17_signatures
) &
java_job=$!
scripts/compile.sh
wait $java_job
carry_typescript
carry_libraries
this_platform
echo "$platform" >dist/platform
cp target/launcher/{lib,jars}/*.jar dist
