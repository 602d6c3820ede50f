"""The form that starts a quick match. The service judges it; this only gathers what was typed."""

import secrets
from typing import Any, NamedTuple

from django import forms
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from games.game import Game
from games.registry import all_games
from tournaments.limits import MAX_NAME
from tournaments.panel.setup.games import GameForm
from tournaments.phrases import bot_of
from tournaments.services.base.errors import ServiceError
from tournaments.services.quick.starting import Sitter

# Some options seat more than a game's usual ones do.
FEWEST_ROWS = 8


class Row(NamedTuple):
    name: forms.BoundField
    bot: forms.BoundField


class Offer(NamedTuple):
    game: Game
    sizes: range
    components: object
    editor: forms.Form


class QuickForm(GameForm):
    options_refused = False

    online = forms.BooleanField(label=gettext_lazy("Play online, each on their own phone"), required=False)
    receipt = forms.CharField(
        widget=forms.HiddenInput, required=False, min_length=16, initial=lambda: secrets.token_hex(16)
    )

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.offers = [_offer(game, self.editors[game.slug]) for game in all_games()]
        levels = dict.fromkeys(level for offer in self.offers for level in offer.game.bot_levels)
        kinds = [("", _("Person")), *((level, bot_of(level)) for level in levels)]
        self.rows = []
        for number in range(1, max(FEWEST_ROWS, *(offer.sizes[-1] for offer in self.offers)) + 1):
            typing = {"list": "known-names", "autocomplete": "off", "autocapitalize": "words", "dir": "auto"}
            self.fields[f"name{number}"] = forms.CharField(
                label=_("Seat %(number)s") % {"number": number},
                required=False,
                max_length=MAX_NAME,
                widget=forms.TextInput(typing | {"enterkeyhint": "next", "placeholder": _("Name")}),
            )
            self.fields[f"bot{number}"] = forms.ChoiceField(
                label=_("Who plays seat %(number)s") % {"number": number},
                choices=[(value, label[:1].upper() + label[1:]) for value, label in kinds],
                required=False,
            )
            self.rows.append(Row(self[f"name{number}"], self[f"bot{number}"]))

    def clean_game(self) -> str:
        if not self.cleaned_data["game"]:
            raise forms.ValidationError(_("Choose a game."))
        return str(self.cleaned_data["game"])

    @property
    def request(self) -> dict[str, Any]:
        """The arguments for `start_quick_match`. A row that was left blank is no seat."""
        data = self.cleaned_data
        seats = [Sitter(data[row.name.name], data[row.bot.name]) for row in self._filled]
        return {"seats": seats} | {key: data[key] for key in ("game", "options", "online", "receipt")}

    def refuse(self, error: ServiceError) -> None:
        """Show a refusal at the seat that it names, or else above the form."""
        self.options_refused = error.field == "options"
        match (error.field or "").split("."):
            case ["seats", index, _]:
                self.add_error(self._filled[int(index)].name.name, error.message)
            case _:
                self.add_error(None, error.message)

    @property
    def _filled(self) -> list[Row]:
        return [row for row in self.rows if any(self.cleaned_data.get(field.name) for field in row)]


def _offer(game: Game, editor: forms.Form) -> Offer:
    options = game.read_options(None)
    if title := editor.fields.get("title"):
        # It speaks of ratings, and a quick match has none.
        title.help_text = ""
    return Offer(game, game.table_sizes(options), game.describe(options), editor)
