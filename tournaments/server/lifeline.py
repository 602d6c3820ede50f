"""Ends a process when the one that started it ends, even by SIGKILL, which no handler can pass on."""

import os
import signal
import sys
import threading
import time
from collections.abc import Callable

SUPERVISED = "ROUNDKEEPER_SUPERVISED"
GRACE_SECONDS = 5


def stop_after(wait: Callable[[], object]) -> None:
    """Once `wait` returns, ask this process to stop, and then insist."""

    def watch() -> None:
        wait()
        if sys.platform == "win32":
            # There `kill` ends the process on the spot, and runs no handler.
            signal.raise_signal(signal.SIGTERM)
        else:
            os.kill(os.getpid(), signal.SIGTERM)
        time.sleep(GRACE_SECONDS)
        os._exit(1)

    threading.Thread(target=watch, name="lifeline", daemon=True).start()


def follow_supervisor() -> None:
    """Stop this process when the supervisor ends, which closes the standard input that it holds open."""
    if os.environ.get(SUPERVISED):
        stop_after(_wait_for_input_to_close)


def _wait_for_input_to_close() -> None:
    if sys.platform == "win32":
        # A read that is waiting holds up every other use of the pipe, and loading a DLL is one. So only look.
        import ctypes
        import msvcrt

        pipe = ctypes.c_void_p(msvcrt.get_osfhandle(0))
        while ctypes.windll.kernel32.PeekNamedPipe(pipe, None, 0, None, None, None):
            time.sleep(0.2)
    else:
        os.read(0, 1)
