# shellcheck shell=bash
# Sourced. Sets $jdk to the home of Java 25 or newer, or exits with advice.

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
find_jdk() {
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
  echo "error: nts needs JDK 25 or newer, and found none" >&2
  echo "  help: install one, such as Temurin 25, or set JAVA_HOME to where it is" >&2
  exit 1
}
