# Sourced by the other scripts. `install EXTRAS` makes .venv if need be, and sets $python.

root=$(CDPATH='' cd -- "$(dirname -- "$0")/.." && pwd)

find_python() {
    for candidate in "${PYTHON:-python3}" python python3.14 python3.13 python3.12 python3.11; do
        if "$candidate" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
            echo "$candidate"
            return
        fi
    done
    echo "Roundkeeper needs Python 3.11 or newer. Install it from https://www.python.org/downloads/, or set PYTHON to its path." >&2
    return 1
}

find_venv_python() {
    python=$root/.venv/bin/python
    [ -e "$root/.venv/Scripts/python.exe" ] && python=$root/.venv/Scripts/python.exe
    "$python" -c 'import pip' 2>/dev/null
}

# Installs again only when the pins have changed or the folder has moved.
install() {
    if ! find_venv_python; then
        system_python=$(find_python)
        # One that lacks only pip is kept. One whose Python has gone is made afresh.
        "$python" -c '' 2>/dev/null && clear="" || clear=--clear
        "$system_python" -m venv $clear "$root/.venv"
        find_venv_python
    fi
    wanted=$({ echo "$root"; cat "$root/pyproject.toml" "$root/constraints.txt"; } | cksum)
    # The extras are "", "test" and "test,lint", so a longer name covers a shorter.
    if ! grep -qsxF "$wanted" "$root/.venv/installed-$1"*; then
        echo "Installing into .venv. The first time takes a minute or two." >&2
        (cd "$root" && "$python" -m pip install -qq --disable-pip-version-check -c constraints.txt -e ".${1:+[$1]}") || {
            echo "Installing failed. It needs the internet, and a folder that you may write in." >&2
            return 1
        }
        echo "$wanted" >"$root/.venv/installed-$1"
    fi
}

apt_install() {
    sudo=""
    [ "$(id -u)" = 0 ] || sudo=sudo
    $sudo apt-get update -qq
    $sudo env DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends "$@"
}
