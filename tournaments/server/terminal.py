"""Drawing a QR code in a terminal."""

from itertools import zip_longest

import segno

# From the 256 colours, since a terminal's theme may redefine its first sixteen.
BLACK_ON_WHITE = "\x1b[38;5;16;48;5;231m"
ON_BLACK = "\x1b[48;5;16m"
RESET = "\x1b[0m"
# By whether the upper and the lower half are dark.
HALVES = {(0, 0): " ", (1, 0): "▀", (0, 1): "▄", (1, 1): "█"}


def qr_code(text: str, *, encoding: str) -> str:
    """A QR code, black on white whatever the terminal's colours. Many phones cannot read the reverse."""
    rows = [list(row) for row in segno.make_qr(text).matrix_iter()]
    if encoding.lower().startswith("utf"):
        lines = [
            "".join(HALVES[pair] for pair in zip(upper, lower, strict=True))
            for upper, lower in zip_longest(rows[::2], rows[1::2], fillvalue=[0] * len(rows))
        ]
    else:
        lines = ["".join(f"{ON_BLACK}  {BLACK_ON_WHITE}" if dark else "  " for dark in row) for row in rows]
    return "".join(f"{BLACK_ON_WHITE}{line}{RESET}\n" for line in lines)
