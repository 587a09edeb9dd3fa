# shellcheck shell=bash
# Keeps target/skyline.jar up to date for the launcher, saying nothing unless that fails.

# A folder is newer than the stamp once a file in it is added, renamed or removed.
is_stale() {
  [ ! -f "$1/target/skyline.jar" ] || [ ! -f "$1/target/skyline.stamp" ] ||
    [ -n "$(find "$1/pom.xml" "$1/src/main" "$1/shaders" "$1/models" -newer "$1/target/skyline.stamp")" ]
}

build() {
  cd "$1" || exit 1
  if ! mkdir -p target 2>/dev/null || [ ! -w target ]; then
    echo "skyline: cannot build in $1/target; run ./skyline once as its owner, or clone it anew" >&2
    exit 1
  fi
  take_lock
  if ! is_stale "$1"; then return; fi
  scripts/setup >&2 || exit 1
  if [ -t 2 ]; then echo "Building Skyline..." >&2; fi
  rm -rf target/skyline.stamp target/classes target/classes-*.jsa
  touch target/skyline.started
  if ! mvn -B -Dmaven.test.skip package </dev/null >target/build.log 2>&1; then
    echo "skyline: the build failed ($(grep -m1 'ERROR.*[a-z]' target/build.log | cut -c1-200)); see $1/target/build.log" >&2
    exit 1
  fi
  mv target/skyline.started target/skyline.stamp
}

# Of two runs at once, one builds and the other waits. A dead holder's lock is taken over.
take_lock() {
  local holder
  until ln -s $$ target/build.lock 2>/dev/null; do
    holder=$(readlink target/build.lock) || holder=
    if [ -n "$holder" ] && ! kill -0 "$holder" 2>/dev/null; then rm -f target/build.lock; fi
    sleep 0.2
  done
  trap 'rm -f target/build.lock' EXIT
}
