"""QR codes and numbers, as every page shows them."""

from decimal import Decimal
from fractions import Fraction

import segno
from django import template
from django.utils.html import format_html
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import gettext as _

from tournaments.wording import with_own_separators

register = template.Library()

Number = int | float | Decimal | Fraction


@register.simple_tag
def qr_code(url: str, label: str = "") -> SafeString:
    """Inline SVG, dark on white in either theme, because some cameras cannot read it inverted."""
    code = segno.make_qr(url, error="m")
    drawing = code.svg_inline(dark="#000", light="#fff", omitsize=True, svgclass="qr", lineclass=None)
    return format_html(
        '<span role="img" aria-label="{}">{}</span>', label or _("QR code"), mark_safe(drawing)
    )


@register.filter
def figure(number: Number | tuple[int, ...] | None, decimals: int = 2) -> str:
    """Rounded for display, with no trailing zeros and a real minus sign: 7, 4.33, −2.5.

    A countback is written 2·0·1, and a tiebreak that has no value as a dash.
    """
    if number is None:
        return "–"
    if isinstance(number, tuple):
        return "·".join(map(str, number))
    text = f"{float(number):.{decimals}f}"
    if decimals:
        text = text.rstrip("0").rstrip(".")
    return "0" if text == "-0" else with_own_separators(text).replace("-", "−")


@register.filter
def signed(number: Number) -> str:
    """As `figure`, with a plus sign where it is above zero."""
    return f"+{figure(number)}" if number > 0 else figure(number)
