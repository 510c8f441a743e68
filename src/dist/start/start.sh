#!/bin/sh
# Opens headcount's page. A file manager starts this in any folder, so it finds the launcher by its own path.
exec "$(dirname -- "$0")/bin/headcount" ui "$@"
