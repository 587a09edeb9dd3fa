# shellcheck shell=bash
# What the Action's scripts know about a runner.

# A runner's default Java may be too old, so take the 17 beside it, for this process alone.
java_17=${JAVA_HOME_17_X64:-${JAVA_HOME_17_ARM64:-}}
if [ -d "$java_17" ]; then export JAVA_HOME=$java_17; fi

fail() {
  echo "skyline: $1" >&2
  exit 1
}
