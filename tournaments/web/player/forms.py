"""The forms in which a game's round can be entered, found by its slug.

`pad` is the whole round and `short` its totals. Each is templates/games/SLUG/NAME.html, driven by
static/games/SLUG/NAME.js or, where that is missing, read as plain fields.
"""

from functools import cache
from typing import NamedTuple

from django.contrib.staticfiles import finders
from django.template import TemplateDoesNotExist
from django.template.loader import get_template
from django.templatetags.static import static


class RoundForm(NamedTuple):
    name: str
    template: str
    script: str


def round_forms(slug: str, *, with_bots: bool) -> list[RoundForm]:
    """The game's forms for a round. A bot cannot play from totals, so its table has no short form."""
    whole = _own_form(slug, "pad") or RoundForm("pad", "games/pad.html", static("games/pad.js"))
    short = None if with_bots else _own_form(slug, "short")
    return [whole, short] if short else [whole]


@cache
def _own_form(slug: str, name: str) -> RoundForm | None:
    template, script = f"games/{slug}/{name}.html", f"games/{slug}/{name}.js"
    try:
        get_template(template)
    except TemplateDoesNotExist:
        return None
    return RoundForm(name, template, static(script if finders.find(script) else "player/js/fields.js"))
