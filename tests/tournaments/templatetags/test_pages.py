from decimal import Decimal
from fractions import Fraction

import pytest

from tournaments.templatetags.pages import figure, qr_code, signed


@pytest.mark.parametrize(
    ("number", "shown"),
    [(100, "100"), (Fraction(13, 3), "4.33"), (Decimal("-2.50"), "−2.5"), (-0.001, "0"), (0, "0")],
)
def test_a_figure_is_rounded_and_has_no_trailing_zeros(number, shown):
    assert figure(number) == shown


def test_only_gains_get_a_plus_sign():
    assert [signed(number) for number in (2, 0, -2)] == ["+2", "0", "−2"]


def test_a_qr_code_keeps_its_label_as_text():
    drawing = qr_code("http://192.168.1.5:8000/t/open/", '"><script>')
    assert "<svg" in drawing
    assert "<script>" not in drawing
