# Keeps the classes that a count loads, parsed and verified, in the user's cache folder.
# Sourced by bin/headcount. Every sh in use has `test -O`, though POSIX lacks it.
# shellcheck shell=sh disable=SC2034,SC2154,SC3067

# From Java 25 on, the archive is an AOT cache. That is made without its machine code, which would
# crash on another kind of processor, as where a container image runs.
if [ "$major" -ge 25 ]; then
  make_flags='-XX:+UnlockDiagnosticVMOptions -XX:-AOTAdapterCaching --enable-native-access=ALL-UNNAMED'
  make_flag=-XX:AOTCacheOutput use_flag=-XX:AOTCache unlogged='cds*=off,aot*=off'
else
  make_flags='' make_flag=-XX:ArchiveClassesAtExit use_flag=-XX:SharedArchiveFile unlogged='cds*=off'
fi

# Sets `cache`, `installation`, `archive` and `archived_jar`. Fails with no cache folder, or no cksum to name them by.
name_archive() {
  case ${XDG_CACHE_HOME-} in
    /*) cache=$XDG_CACHE_HOME/headcount ;;
    # Under sudo, HOME may still be somebody else's.
    *) [ -O "${HOME-}" ] && cache=$HOME/.cache/headcount || return 1 ;;
  esac
  # Java would take it for two paths.
  case $cache in *:*) return 1 ;; esac
  installation=$(printf '%s\n' "$jar" "$jdk" | cksum 2>/dev/null) || return 1
  installation=${installation%%[!0-9]*}
  set -- "$jar" "$jdk/lib/modules"
  edition=$({ stat -L -c '%s %Y' "$@" || stat -L -f '%z %m' "$@"; } 2>/dev/null) || return 1
  edition=$(printf '%s\n' "$edition" | cksum)
  archive=$cache/$installation-${edition%%[!0-9]*}.jsa
  # Java 17 archives nothing from a JAR whose path a URL would escape, such as one with a space.
  case $jar in
    *[!A-Za-z0-9/._+@-]*) archived_jar=$archive.jar ;;
    *) archived_jar=$jar ;;
  esac
}

# An archive is code that Java runs unchecked, so only the user's own will do.
has_archive() {
  [ -O "$cache" ] && [ -O "$archive" ] && [ -f "$archived_jar" ]
}

# It holds none of the caller's pipes, and outlives the terminal.
make_archive_in_background() (
  exec </dev/null >/dev/null 2>&1 3>&- 4>&- 5>&- 6>&- 7>&- 8>&- 9>&-
  trap '' HUP
  niceness=19
  open_cache || exit
  # The claim stays after a failure, so that a JDK which cannot make archives tries once an hour.
  find "$archive.claim" -prune -mmin +60 -exec rmdir {} \;
  mkdir "$archive.claim" || exit
  { make_archive && rmdir "$archive.claim"; } &
)

warm_up() {
  [ "$tunable" = yes ] || fail "$java cannot use a class archive."
  { name_archive && open_cache; } || fail "An archive needs cksum, and a cache folder to write to. Set XDG_CACHE_HOME."
  has_archive || make_archive || fail "$java could not make a class archive. headcount runs without one."
}

open_cache() {
  (umask 077 && mkdir -p "$cache") 2>/dev/null && [ -O "$cache" ] && chmod 700 "$cache" 2>/dev/null
}

# Counts a sample, as the user's own run may load too few classes and would be slow to end.
# Half an archive can crash Java, so it gets its name only when whole.
make_archive() (
  draft=$(mktemp -d "$cache/draft.XXXXXX") || exit
  trap 'rm -rf "$draft"' EXIT
  trap 'exit 1' INT TERM
  if [ ! -f "$archived_jar" ]; then
    { ln "$jar" "$draft/jar" || cp -p "$jar" "$draft/jar"; } 2>/dev/null || exit
    mv -f "$draft/jar" "$archived_jar" || exit
  fi
  cd "$lib/warm-up" || exit
  # shellcheck disable=SC2086
  bare_java "$make_flag=$draft/classes.jsa" $make_flags "-Djava.io.tmpdir=$draft" \
    "-XX:ErrorFile=$draft/crash.log" -XX:TieredStopAtLevel=1 -XX:+UseSerialGC -Xmx512m \
    -jar "$archived_jar" count --employees employees.csv --retired retired.csv --as-of 2024-12-31 \
    >/dev/null 2>&1 || exit
  mv -f "$draft/classes.jsa" "$archive" 2>/dev/null || exit
  prune_archives
)

# Earlier editions of this installation go at once, and whatever else is a month old.
prune_archives() {
  find "$cache/." ! -name . -prune ! -name "${archive##*/}*" \
    \( -name "$installation-*" -o -ctime +30 \) -exec rm -rf {} +
  return 0
}
