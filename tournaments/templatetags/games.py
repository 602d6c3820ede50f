"""Finds a game's own templates and styles by its slug. A game may bring all of them, some or none."""

from functools import cache

from django import template
from django.contrib.staticfiles import finders
from django.templatetags.static import static
from django.utils.html import format_html

register = template.Library()


@register.filter
def game_template(slug: str, name: str) -> list[str]:
    """The names for `include` to try: the game's own template, then the one that suits any game."""
    return [f"games/{slug}/{name}.html", f"games/{name}.html"]


@register.simple_tag
@cache
def game_styles(slug: str, name: str = "pieces") -> str:
    """A link to static/games/SLUG/NAME.css, if the game has one."""
    path = f"games/{slug}/{name}.css"
    return format_html('<link rel="stylesheet" href="{}">', static(path)) if finders.find(path) else ""
