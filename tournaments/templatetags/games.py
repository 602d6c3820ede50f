"""Finds a game's own templates and styles by its slug, and helps them to read what its engine says."""

from collections.abc import Iterable, Sequence
from functools import cache

from django import template
from django.contrib.staticfiles import finders
from django.templatetags.static import static
from django.utils.html import escape, format_html
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import gettext as _

from games.jsontypes import Json
from roundkeeper.messages import render
from tournaments.models import Match, Tournament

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


@register.simple_tag
@cache
def game_script(slug: str, name: str) -> str:
    """Loads static/games/SLUG/NAME.js as a module, if the game has one."""
    path = f"games/{slug}/{name}.js"
    return format_html('<script type="module" src="{}"></script>', static(path)) if finders.find(path) else ""


@register.filter
def played(at: Match | Tournament) -> str:
    """The name of the game that is played there: a score sheet's title, where it has one.

    A tournament's are those of its stages, so a list of tournaments should prefetch these.
    """
    games = at.planned_games if isinstance(at, Tournament) else [at.playing]
    return ", ".join(dict.fromkeys(str(each.name) for each in games))


@register.filter
def components_of(tournament: Tournament) -> Json:
    return tournament.rules.describe(tournament.options)


@register.filter
def of_seat(by_seat: Sequence[object], seat: int) -> object:
    """One seat's item from a list by seat. Seats count from 1."""
    return by_seat[seat - 1]


@register.filter
def by_name(sentence: str, names: Sequence[str]) -> SafeString:
    """An engine's message, with the players' names in place of its seat parameters."""
    marked = [format_html("<bdi>{}</bdi>", name) for name in names]
    return mark_safe(render(sentence, names=marked, escape=escape))


@register.filter
def count_to(last: int) -> range:
    return range(1, last + 1)


@register.filter
def lookup(mapping: Json, key: str) -> object:
    return mapping[key]


@register.filter
def with_id(components: Iterable[Json], wanted: str) -> Json:
    return next(component for component in components if component["id"] == wanted)


@register.filter
def in_words(outcome: Json) -> list[tuple[str, str]]:
    """Any game's outcome as labels and plain text."""
    return [(key.replace("_", " "), _plain(value)) for key, value in outcome.items() if value is not None]


def _plain(value: object) -> str:
    match value:
        case None:
            return _("none")
        case bool():
            return _("yes") if value else _("no")
        case dict():
            return ", ".join(f"{key}: {_plain(inner)}" for key, inner in value.items())
        case list() | tuple():
            nested = any(isinstance(inner, dict | list | tuple) for inner in value)
            return ("; " if nested else ", ").join(map(_plain, value))
    return str(value)
