"""Choosing a game and its options for one heat or one table."""

from typing import Any

from django import forms
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from games.registry import all_games
from scoring.points import TABLE_SIZES
from tournaments.panel.setup.options import OptionsForm


class GameForm(forms.Form):
    """Drawn by panel/setup/game.html. Its initial and its cleaned data both have `game` and `options`."""

    game = forms.ChoiceField(
        choices=lambda: [(each.slug, each.name) for each in all_games()],
        required=False,
        label=gettext_lazy("Game"),
    )

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.editors = {
            game.slug: OptionsForm(
                self.data if self.is_bound else None,
                game=game,
                initial=self.initial.get("options", {}) if game.slug == self.initial.get("game") else {},
                prefix=self.add_prefix(game.slug),
            )
            for game in all_games()
        }

    def clean(self) -> dict[str, Any]:
        editor = self.editors.get(self.cleaned_data.get("game", ""))
        if editor and not editor.is_valid():
            self.add_error("game", _("One of this game’s options needs changing."))
        return self.cleaned_data | {"options": editor.cleaned_data if editor else None}


class HeatGameForm(GameForm):
    """One of a stage's games."""

    table_size = forms.TypedChoiceField(
        label=gettext_lazy("Players at a table"),
        choices=[("", gettext_lazy("As the stage, or the nearest")), *((size, size) for size in TABLE_SIZES)],
        coerce=int,
        empty_value=None,
        required=False,
    )
    removed = forms.BooleanField(required=False)

    def settings(self) -> dict[str, Any]:
        return {name: self.cleaned_data[name] for name in ("game", "options", "table_size")}
