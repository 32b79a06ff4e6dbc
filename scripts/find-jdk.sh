# shellcheck shell=bash
# Sourced. find_jdk and use_carried_jdk set $jdk to the home of Java 25 or newer, or exit with advice.

# Reads the release file, which is far quicker than starting a JVM to ask it.
is_suitable_jdk() {
  [[ -x $1/bin/$2 && -f $1/release ]] || return 1
  local line
  while IFS= read -r line; do
    if [[ $line =~ ^JAVA_VERSION=\"([0-9]+) ]]; then
      ((BASH_REMATCH[1] >= 25))
      return
    fi
  done <"$1/release"
  return 1
}

# The argument is the tool that must be there: java to run the compiler, javac to build it.
search_for_jdk() {
  local on_path
  jdk=${JAVA_HOME:-}
  is_suitable_jdk "$jdk" "$1" && return
  on_path=$(readlink -f "$(command -v java)" 2>/dev/null || true)
  for jdk in "${on_path%/bin/java}" /usr/lib/jvm/* /usr/java/* /opt/java/* \
    /Library/Java/JavaVirtualMachines/*/Contents/Home \
    /opt/homebrew/opt/openjdk*/libexec/openjdk.jdk/Contents/Home \
    "${HOME:-}"/.sdkman/candidates/java/* "${HOME:-}"/.jdks/*; do
    is_suitable_jdk "$jdk" "$1" && return
  done
  return 1
}

find_jdk() {
  search_for_jdk "$1" && return
  echo "error: nts needs JDK 25 or newer, and found none" >&2
  echo "  help: install one, such as Temurin 25, or set JAVA_HOME to where it is" >&2
  exit 1
}

# What a package's Java runtime and TypeScript binary are built for.
this_platform() {
  platform=$(uname -sm)
  if [[ $OSTYPE == *musl* ]]; then platform+=" with musl"; fi
}

# The argument is the npm package's dist folder.
use_carried_jdk() {
  local platform packed_for
  this_platform
  IFS= read -r packed_for <"$1/platform"
  if [[ $platform != "$packed_for" ]]; then
    echo "error: this package of nts is for $packed_for, and this machine is $platform" >&2
    echo "  help: make one here, with \`npm pack\` in a checkout of nts" >&2
    exit 1
  fi
  jdk=$1/java
  [[ -n ${NTS_JAVA_HOME:-} ]] || return 0
  jdk=$NTS_JAVA_HOME
  is_suitable_jdk "$jdk" java && return
  echo "error: NTS_JAVA_HOME is '$jdk', which is not JDK 25 or newer" >&2
  echo "  help: unset it, to use the Java that comes with nts" >&2
  exit 1
}
