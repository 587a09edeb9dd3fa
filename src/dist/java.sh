# shellcheck shell=bash
# Tells whether a Java is new enough.

# java_version PROGRAM: 8 for Java 1.8, 17 for 17.0.2, nothing for a Java that does not run.
java_version() {
  local said pattern='version "(1\.)?([0-9]+)'
  # Unlike -version, this answers without starting a virtual machine.
  said=$("$1" -fullversion 2>&1 </dev/null) || true
  if [[ $said =~ $pattern ]]; then echo "${BASH_REMATCH[2]}"; fi
}

# require_java PROGRAM: exits with one line of advice unless it is Java 17 or later.
require_java() {
  local version found="cannot be run"
  version=$(java_version "$1")
  if [ "${version:-0}" -ge 17 ]; then return; fi
  if [ -n "$version" ]; then found="is Java $version"; fi
  echo "skyline: Java 17 or later is needed, and $1 $found; install one and set JAVA_HOME to its folder" >&2
  exit 1
}
