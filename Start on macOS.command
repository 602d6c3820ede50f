#!/bin/sh
# Double-click this file to start Roundkeeper.

"$(dirname -- "$0")/scripts/start" "$@" && exit
status=$?
# The window may close with this script, and take the reason with it.
if [ -t 0 ]; then
    printf '\nRoundkeeper has stopped, for the reason above. Press Enter to close. '
    read -r _
fi
exit $status
