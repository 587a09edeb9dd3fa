# shellcheck shell=bash
# Keeps target/skyline.jar up to date for the launcher, saying nothing unless that fails.

# All that the jar is made from.
sources=(pom.xml src/main shaders models src/dist/licenses)

# A folder is newer than the stamp once a file in it is added, renamed or removed.
is_stale() {
  [ ! -f "$1/target/skyline.jar" ] || [ ! -f "$1/target/skyline.stamp" ] ||
    [ -n "$(cd "$1" && find "${sources[@]}" -newer target/skyline.stamp)" ]
}

# build ROOT [SETUP_OPTION]...: call it in a subshell, whose end releases the lock.
build() {
  # Maven answers Ctrl-C with an ordinary exit, which would pass for a failed build.
  trap 'exit 130' INT
  cd "$1" || exit 1
  require_writable_target
  exec 9<target
  # Of two runs at once, one builds and the other waits. macOS has perl but no flock.
  flock 9 2>/dev/null || perl -e 'flock STDIN, 2' <&9 2>/dev/null || true
  if ! is_stale "$1"; then return; fi
  scripts/setup "${@:2}" >&2 9<&- || exit
  if [ -t 2 ]; then echo "Building Skyline..." >&2; fi
  # A run in progress keeps the jar that it has open only if the new one is a new file.
  rm -rf target/skyline.stamp target/skyline.jar target/classes target/classes-*.jsa
  touch target/skyline.started
  # Naming the goals leaves out the tests and the archives, and all that they would download.
  if ! mvn -B compile jar:jar shade:shade </dev/null >target/build.log 2>&1; then
    local reason
    reason=$(grep -m1 'ERROR.*[a-z]' target/build.log || tail -n 1 target/build.log)
    echo "skyline: the build failed (${reason:0:200}); see $1/target/build.log" >&2
    exit 1
  fi
  mv -f target/skyline.started target/skyline.stamp
}

require_writable_target() {
  if mkdir -p target 2>/dev/null && [ -w target ]; then return; fi
  local advice="have its owner run ./skyline once, or make a clone of your own"
  if [ -O . ] && [ -d target ]; then
    advice="run: sudo chown -R $(id -u) $(printf %q "$PWD/target")"
  fi
  echo "skyline: cannot build in $PWD/target; $advice" >&2
  exit 1
}
