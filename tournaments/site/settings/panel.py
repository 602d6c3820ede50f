"""The organiser's panel. Unfold's shades are those of static/site/css/tokens.css."""

from typing import Any

from django.templatetags.static import static


def _shades(colours: str) -> dict[str, str]:
    weights = ("50", "100", "200", "300", "400", "500", "600", "700", "800", "900", "950")
    return dict(zip(weights, colours.split(), strict=True))


UNFOLD: dict[str, Any] = {
    "SITE_TITLE": "Roundkeeper",
    "SITE_HEADER": "Roundkeeper",
    "SITE_ICON": lambda request: static("site/logo.svg"),
    "BORDER_RADIUS": "0.625rem",
    "COLORS": {
        "base": _shades(
            "#f7f2e6 #eee7d6 #ddd3bc #cbd2c9 #a7b6af #56605a #3d4843 #2f403b #22302c #0f1715 #0a100e"
        ),
        "primary": _shades(
            "#effaf5 #d7f3e7 #b5e8d4 #9be2c8 #8fdfc2 #86dcbd #0d6350 #12443a #123a32 #0a2b24 #061c17"
        ),
    },
}
