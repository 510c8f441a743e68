# Tells from a command line what kind of work it is. Sourced by bin/headcount.
# shellcheck shell=sh disable=SC2034

# Up to this much text, a run is over before the optimising compiler has paid for itself.
SMALL_BYTES=33554432
COMPRESSION_RATIO=10
WORKBOOK_RATIO=4

# Sets `job` to one of:
#   small           every input is a local file, and together they are small
#   large           any other count, trend or comparison of files
#   large-extended  the same, with SQL, the user's code or a sort of single rows among the busy parts
#   watch
#   ui              the page, which is given its files later
#   unknown         an @FILE could not be looked into
classify_job() {
  job='' command='' previous='' bytes=0 extended=no
  for word do
    case $word in
      @@*) note_word "${word#@}" ;;
      @*) note_words_in "${word#@}" ;;
      --options=*) note_words_in "${word#*=}" ;;
      *) if [ "$previous" = --options ]; then note_words_in "$word"; else note_word "$word"; fi ;;
    esac
  done
    if [ "$command" = watch ] || [ "$command" = ui ]; then
    job=$command
  elif [ "$job" = unknown ]; then
    return
  elif [ "$bytes" -le $SMALL_BYTES ]; then
    job=small
  elif [ $extended = yes ]; then
    job=large-extended
  else
    job=large
  fi
}

note_word() {
  case ${command:+$previous} in
    '' | --output | --people | --problems | --jar | --tables | --sql | --sheet) ;;
    *) note_any "$1" ;;
  esac
  command=${command:-$1}
  case $1 in
    --employees=* | --retired=* | --departments=* | --against=* | --with=*) note_any "${1#*=}" ;;
    --sql | --sql=* | --transform | --transform=*) extended=yes ;;
    --running) extended=yes ;;
    --tables | --tables=*) note_input table: ;;
  esac
  previous=$1
}

# A pipe can be read only once, so it is left to Java. xargs splits words much as headcount does.
note_words_in() {
  if is_plain_file "$1" &&
    words=$(LC_ALL=C sed '/^[[:space:]]*#/d' <"$1" | LC_ALL=C tr -d '\r' |
      LC_ALL=C xargs printf '%s\n' 2>/dev/null); then
    words=${words#"$(printf '\357\273\277')"}
    spaces=$IFS
    IFS='
'
    for listed in $words; do
      case $listed in @* | --options*) job=unknown ;; esac
      note_word "$listed"
    done
    IFS=$spaces
  else
    job=unknown
  fi
}

# A roster needs no option before it, so any word may be an input.
note_any() {
  case $1 in
    -*) ;;
    table:* | *://* | *[*?[{]*) note_input "$1" ;;
    *) if [ -e "$1" ]; then note_input "$1"; fi ;;
  esac
}

# A folder, a glob, a URL or a table can be of any size.
note_input() {
  size=$((SMALL_BYTES + 1))
  case $1 in
    table:*) extended=yes ;;
    *) if is_plain_file "$1"; then size=$(wc -c <"$1"); fi ;;
  esac
  case $1 in
    *.[cCtT][sS][vV] | *.[tT][xX][tT] | *.json | *.jsonl | *.ndjson) bytes=$((bytes + size)) ;;
    *.[xX][lL][sS][xXmM]) bytes=$((bytes + size * WORKBOOK_RATIO)) ;;
    *) bytes=$((bytes + size * COMPRESSION_RATIO)) ;;
  esac
}

is_plain_file() {
  case $1 in /dev/*) return 1 ;; esac
  [ -f "$1" ] && [ -r "$1" ]
}
