# shellcheck shell=bash
# Starts the jar with the options that suit a short run, or the server. Works in bash 3.2.

# shellcheck source=src/dist/java.sh
. "${BASH_SOURCE[0]%/*}/java.sh"

# launch JAR CACHE_FOLDER ARGUMENT...: an empty CACHE_FOLDER does without a class-data archive.
launch() {
  local jar=$1 cache=$2 java=${JAVA_HOME:+$JAVA_HOME/bin/}java terminal=false
  shift 2
  # In the C locale, or one that is not installed, Java reads arguments as ASCII.
  case $OSTYPE:${LC_ALL:-${LC_CTYPE:-${LANG:-C}}} in
    linux*:C | linux*:POSIX | linux*:*.[Uu][Tt][Ff]*8) export LC_ALL=C.UTF-8 ;;
  esac
  local options=(-XX:+UseSerialGC -XX:-UsePerfData -Xlog:disable -Djoml.nounsafe=true)
  if serves "$@"; then
    # It runs long and faces strangers, so it keeps the optimising compiler and the verifier.
    # From a small start, the heap grows only as far as what is live in it needs.
    options+=(-Xms128m -Xmn64m -XX:MaxRAMPercentage=60)
    # Or glibc keeps freed memory: apart for each of many threads, and that of large pictures.
    export MALLOC_ARENA_MAX=${MALLOC_ARENA_MAX:-2} MALLOC_MMAP_THRESHOLD_=${MALLOC_MMAP_THRESHOLD_:-1000000}
  else
    # A second compiler thread would only take the core that the work is on.
    options+=(-XX:TieredStopAtLevel=1 -XX:CICompilerCount=1 -Xmn24m)
    # The archive cannot hold the result of verifying picocli's and JOML's old class files.
    options+=(-XX:+UnlockDiagnosticVMOptions -XX:-BytecodeVerificationRemote)
    if [ -n "$cache" ]; then use_archive; fi
  fi

  if [ -t 2 ]; then terminal=true; fi
  exec "$java" "${options[@]}" -Dskyline.terminal=$terminal -jar "$jar" "$@"
}

serves() {
  local word
  for word in "$@"; do
    case $word in --serve | --serve=true) return 0 ;; esac
  done
  return 1
}

# A class-data archive fits one Java and one jar, so it is named after both and dated as the jar.
use_archive() {
  local key
  # shellcheck disable=SC2012
  key=$(ls -Li "$(command -v "$java")" "$jar" 2>/dev/null | cksum)
  local archive=$cache/classes-${key%% *}.jsa
  if [ "$jar" -nt "$archive" ] || [ "$jar" -ot "$archive" ]; then
    require_java "$java"
    # Java answers Ctrl-C with an ordinary exit, after which bash would carry on.
    trap 'exit 130' INT
    (make_archive) </dev/null >/dev/null 2>&1 || true
  fi
  # To move it to a random address, Java would first have to read and rewrite all of it.
  if [ -s "$archive" ]; then options+=("-XX:SharedArchiveFile=$archive" -XX:ArchiveRelocationMode=0); fi
}

# Where the cache cannot be written, Skyline only starts more slowly. Where Java cannot make an
# archive, an empty one keeps it from being tried again.
make_archive() {
  mkdir -p "$cache" && draft=$(mktemp -d "$cache/draft.XXXXXX") || return
  trap 'rm -rf "$draft"' EXIT
  trap 'exit 130' INT TERM HUP
  find "$cache" -maxdepth 1 -name 'classes-*.jsa' -ctime +30 -delete
  dump_classes || rm -f "$draft/classes.jsa"
  touch -r "$jar" "$draft/classes.jsa"
  mv -f "$draft/classes.jsa" "$archive"
}

# Only an archive made from a list of classes holds picocli's and JOML's old class files, but
# Java 25 fails to make that kind from this jar.
dump_classes() {
  local warmup=(-cp "$jar" skyline.cli.ClassDataWarmup "$draft")
  if [ "$(java_version "$java")" = 17 ]; then
    "$java" "${options[@]}" "-XX:DumpLoadedClassList=$draft/classes.txt" "${warmup[@]}" &&
      "$java" "${options[@]}" -Xshare:dump "-XX:SharedClassListFile=$draft/classes.txt" \
        -cp "$jar" "-XX:SharedArchiveFile=$draft/classes.jsa"
  else
    "$java" "${options[@]}" "-XX:ArchiveClassesAtExit=$draft/classes.jsa" "${warmup[@]}"
  fi
}
