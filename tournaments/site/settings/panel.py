"""The organiser's panel."""

from typing import Any

UNFOLD: dict[str, Any] = {
    "SITE_TITLE": "Roundkeeper",
    "SITE_HEADER": "Roundkeeper",
}
