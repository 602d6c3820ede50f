"""What the launcher and the scripts do on Windows: make .venv if need be, then run in it."""

import hashlib
import os
import signal
import subprocess
import sys
import sysconfig
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
VENV = ROOT / ".venv"
PYTHON = VENV / "Scripts" / "python.exe"


def install(extras: str) -> None:
    """Install again only when the pins have changed or the folder has moved."""
    if not PYTHON.exists() or subprocess.call([PYTHON, "-c", "import pip"], stderr=subprocess.DEVNULL):
        if sys.version_info < (3, 11):  # noqa: UP036
            sys.exit("Roundkeeper needs Python 3.11 or newer. Install it, or set PYTHON to its path.")
        if sysconfig.get_platform() != "win-amd64":
            sys.exit("Roundkeeper needs the x64 Python, on Arm too. Install it, or set PYTHON to its path.")
        subprocess.check_call([sys.executable, "-m", "venv", "--clear", VENV])
    # The tools' own settings, which follow, make no difference to what is installed.
    project = (ROOT / "pyproject.toml").read_bytes().partition(b"[tool.pytest")[0]
    pins = project + (ROOT / "constraints.txt").read_bytes()
    wanted = hashlib.sha256(bytes(ROOT) + pins).hexdigest()
    # The extras are "" or "test", so a longer name covers a shorter.
    if not any(stamp.read_text() == wanted for stamp in VENV.glob(f"installed-{extras}*")):
        print("Installing into .venv. The first time takes a minute or two.", file=sys.stderr)
        pip = ["-m", "pip", "install", "-qq", "--disable-pip-version-check", "-c", "constraints.txt"]
        subprocess.check_call([PYTHON, *pip, "-e", f".[{extras}]" if extras else "."], cwd=ROOT)
        (VENV / f"installed-{extras}").write_text(wanted)


def main(script: str, *arguments: str) -> int:
    try:
        install("test" if script == "test" else "")
    except subprocess.CalledProcessError as error:
        print(
            "Installing failed. It needs the internet, and a folder that you may write in.", file=sys.stderr
        )
        return error.returncode
    # Ctrl-C reaches the program too, and the prompt should come back only once that has stopped.
    for number in (signal.SIGINT, signal.SIGBREAK):
        signal.signal(number, lambda *_: None)
    if script != "test":
        return subprocess.call([PYTHON, ROOT / "manage.py", script, *arguments])
    spread = [f"--numprocesses={(os.cpu_count() or 1) + 1}", "--maxprocesses=8", "--dist=worksteal"]
    # The tests read the manual and other files of the project, which are in UTF-8.
    env = os.environ | {"PYTHONUTF8": "1"}
    return subprocess.call([PYTHON, "-m", "pytest", *spread, *arguments], cwd=ROOT, env=env)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
