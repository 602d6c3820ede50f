import pytest

from scoring.errors import SetupError
from scoring.tiebreaks import read_tiebreaks


def test_the_order_is_the_organisers():
    assert read_tiebreaks(None) == ("wins", "opponents", "share", "head_to_head", "lot")
    assert read_tiebreaks(["lot", "wins"]) == ("lot", "wins")
    assert read_tiebreaks([]) == ()


@pytest.mark.parametrize(
    ("raw", "message"),
    [("wins", "a list"), ([["wins"]], "a list"), (["luck"], "called 'luck'"), (["lot", "lot"], "twice")],
)
def test_bad_orders(raw, message):
    with pytest.raises(SetupError, match=message):
        read_tiebreaks(raw)
