"""A game's own options as form fields, built from what the game says about them."""

from typing import Any

from django import forms
from django.template.loader import render_to_string

from games.game import Game
from games.options import Option
from tournaments.panel.fields import ExactNumber
from tournaments.wording import with_own_separators

MOST_RADIO_BUTTONS = 6


class OptionsForm(forms.Form):
    """Drawn by panel/setup/options.html. Give each form of one game on a page its own `prefix`."""

    def __init__(self, data: Any, *, game: Game, initial: dict[str, Any], prefix: str = "") -> None:
        # The other games' fields are hidden, and a browser will not submit past a hidden required field.
        super().__init__(data, prefix=prefix or game.slug, initial=initial, use_required_attribute=False)
        self.game = game
        figures = (option.key for option in game.option_fields if option.kind == "number")
        self.initial = initial | {
            key: with_own_separators(str(initial[key])) for key in figures if initial.get(key)
        }
        self.fields = {option.key: _field(game, option) for option in game.option_fields}


def _field(game: Game, option: Option) -> forms.Field:
    common: dict[str, Any] = {"label": option.label, "help_text": option.help, "initial": option.default}
    least, most = option.bounds
    if option.kind == "integer":
        return forms.IntegerField(min_value=least, max_value=most, **common)
    if option.kind == "boolean":
        return forms.BooleanField(required=False, **common)
    if option.kind == "text":
        return forms.CharField(required=least > 0, min_length=least, max_length=most, **common)
    if option.kind == "number":
        return ExactNumber(required=False, max_length=20, **common)
    if option.kind == "list":
        return forms.JSONField(required=False, widget=forms.Textarea({"rows": 3}), **common)
    if option.default is None:
        common |= {"required": False, "initial": option.choices[0].value}
    if len(option.choices) > MOST_RADIO_BUTTONS:
        return forms.ChoiceField(choices=[(each.value, each.label) for each in option.choices], **common)
    drawn = [
        (each.value, render_to_string("panel/setup/choice.html", {"game": game, "choice": each}))
        for each in option.choices
    ]
    return forms.ChoiceField(choices=drawn, widget=forms.RadioSelect, **common)
