# shellcheck shell=bash
# Starts the jar with the options that make a short Java run quick. Works in bash 3.2.

# launch JAR CACHE_FOLDER ARGUMENT...
launch() {
  local jar=$1 cache=$2 java terminal=false
  shift 2
  if ! java=$(command -v "${JAVA_HOME:+$JAVA_HOME/bin/}java"); then
    echo "skyline: Java 17 or later is needed; install it, or set JAVA_HOME to it" >&2
    exit 1
  fi
  # In the C locale, or one that is not installed, Java reads arguments as ASCII.
  case $OSTYPE:${LC_ALL:-${LC_CTYPE:-${LANG:-C}}} in
    linux*:C | linux*:POSIX | linux*:*.[Uu][Tt][Ff]*8) export LC_ALL=C.UTF-8 ;;
  esac
  local options=(-XX:TieredStopAtLevel=1 -XX:+UseSerialGC -Xmn24m -XX:-UsePerfData -Xlog:disable)

  # A class-data archive fits one Java and one jar, so it is named after both.
  local key
  # shellcheck disable=SC2012
  key=$(ls -lLi "$java" "$jar" | cksum)
  local archive=$cache/classes-${key%% *}.jsa
  if [ ! -e "$archive" ] || [ "$jar" -nt "$archive" ]; then
    (make_archive) </dev/null >/dev/null 2>&1 || true
  fi
  if [ -s "$archive" ]; then options+=("-XX:SharedArchiveFile=$archive"); fi

  if [ -t 2 ]; then terminal=true; fi
  exec "$java" "${options[@]}" -Dskyline.terminal=$terminal -jar "$jar" "$@"
}

# Where the cache cannot be written, Skyline only starts more slowly. Where Java cannot make an
# archive, an empty one keeps it from being tried again.
make_archive() {
  mkdir -p "$cache" && draft=$(mktemp -d "$cache/draft.XXXXXX") || return
  trap 'rm -rf "$draft"' EXIT
  find "$cache" -maxdepth 1 -name 'classes-*.jsa' -mtime +30 -delete
  "$java" "${options[@]}" "-XX:ArchiveClassesAtExit=$draft/classes.jsa" \
    -cp "$jar" skyline.cli.Rehearsal "$draft" ||
    if [ $? -eq 130 ]; then return; else : >|"$draft/classes.jsa"; fi
  touch "$draft/classes.jsa"
  mv -f "$draft/classes.jsa" "$archive"
}
