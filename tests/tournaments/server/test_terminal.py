import re

import pytest
import segno

from tournaments.server.terminal import qr_code

LINK = "http://192.168.1.20:8000/"


def as_seen(drawing):
    """Whether each half of each cell is dark. It fails on a cell in the terminal's own colours."""
    rows = []
    for line in drawing.splitlines():
        colours, cells = {}, []
        for codes, character in re.findall(r"\x1b\[([0-9;]+)m|(.)", line):
            if codes:
                colours = {} if codes == "0" else colours | dict(re.findall(r"([34])8;5;(\d+)", codes))
            else:
                ink, paper = ({"16": 1, "231": 0}[colours[layer]] for layer in "34")
                cells.append([ink if character in filled else paper for filled in ("█▀", "█▄")])
        assert colours == {}
        rows += map(list, zip(*cells, strict=True))
    return rows


@pytest.mark.parametrize(("encoding", "scale"), [("utf-8", 1), ("cp1252", 2)])
def test_the_code_is_black_on_white_on_any_terminal(encoding, scale):
    drawing = qr_code(LINK, encoding=encoding).encode(encoding).decode(encoding)

    wanted = [list(row) for row in segno.make_qr(LINK).matrix_iter(scale=scale)]
    assert as_seen(drawing)[: len(wanted)] == wanted
