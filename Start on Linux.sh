#!/bin/sh
# Double-click this file to start Roundkeeper, or choose "Run as a Program".

# A file manager gives no window, and without one nobody could read the address or stop the server.
if [ $# = 0 ] && [ ! -t 0 ] && [ ! -t 1 ] && [ -n "${DISPLAY:-}${WAYLAND_DISPLAY:-}" ]; then
    for terminal in "gnome-terminal --" "ptyxis --" "konsole -e" "xfce4-terminal -x" "x-terminal-emulator -e" "xterm -e"; do
        command -v "${terminal% *}" >/dev/null && exec $terminal sh "$0"
    done
fi

"$(dirname -- "$0")/scripts/start" "$@" && exit
status=$?
# The window may close with this script, and take the reason with it.
if [ -t 0 ]; then
    printf '\nRoundkeeper has stopped, for the reason above. Press Enter to close. '
    read -r _
fi
exit $status
