"""One stage's fields."""

from typing import Any

from django import forms
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django_stubs_ext import StrOrPromise

from games.registry import all_games
from scoring.points import TABLE_SIZES
from tournaments.limits import MAX_HEATS, MAX_NAME, MAX_STAGES, MOVE_SECONDS
from tournaments.models import Stage
from tournaments.panel.fields import explained, minutes_field
from tournaments.panel.setup.games import HeatGameForm
from tournaments.panel.spans import SpanField
from tournaments.phrases import noun
from tournaments.services.clubs.stages import SETTINGS

FORMATS = {
    Stage.Format.SWISS: gettext_lazy("Players on similar points meet."),
    Stage.Format.ROTATION: gettext_lazy("New opponents each heat, whatever the results."),
    Stage.Format.KNOCKOUT: gettext_lazy("The best of each table go on."),
    Stage.Format.DOUBLE_KNOCKOUT: gettext_lazy("Out only on a second failure."),
}
FILLS = {
    Stage.Fill.SHORT: gettext_lazy("Some tables play a seat short"),
    Stage.Fill.BOTS: gettext_lazy("House bots take the empty seats"),
    Stage.Fill.BYES: gettext_lazy("The rest sit out, with points (a bye)"),
}


def _bot_levels() -> list[tuple[str, str]]:
    levels = dict.fromkeys(level for game in all_games() for level in game.bot_levels)
    return [("", _("The strongest")), *((level, noun(level).capitalize()) for level in levels)]


def _number(label: StrOrPromise, blank: StrOrPromise) -> forms.IntegerField:
    """A number that may be left empty. The service checks its bounds."""
    widget = forms.NumberInput({"placeholder": blank})
    return forms.IntegerField(label=label, required=False, min_value=1, widget=widget)


class StageForm(forms.Form):
    format = forms.ChoiceField(
        choices=[(each.value, explained(each.label, text)) for each, text in FORMATS.items()],
        initial=Stage.Format.KNOCKOUT,
        widget=forms.RadioSelect,
        label=gettext_lazy("Format"),
    )
    table_size = forms.TypedChoiceField(
        label=gettext_lazy("Players at a table"),
        choices=[("", gettext_lazy("Usual for the game")), *((size, size) for size in TABLE_SIZES)],
        coerce=int,
        empty_value=None,
        required=False,
    )
    entrants = _number(gettext_lazy("Only the top"), gettext_lazy("Everyone plays"))
    heats = _number(gettext_lazy("Heats"), gettext_lazy("To suit the numbers"))
    advance = _number(gettext_lazy("Go on from each table"), gettext_lazy("Half the table"))
    fill = forms.ChoiceField(
        label=gettext_lazy("If the numbers do not divide"), choices=FILLS, initial=Stage.Fill.SHORT
    )
    bot_level = forms.ChoiceField(
        label=gettext_lazy("House bots’ level"), choices=_bot_levels, required=False
    )
    reset = forms.BooleanField(
        label=gettext_lazy("At tables of two, replay the final if the unbeaten player loses it"),
        initial=True,
        required=False,
    )
    name = forms.CharField(label=gettext_lazy("Name of the stage"), max_length=MAX_NAME, required=False)
    minutes = minutes_field(
        label=gettext_lazy("Time for a heat"), blank=gettext_lazy("Usual for the game"), required=False
    )
    online = forms.BooleanField(
        label=gettext_lazy("Play online: Roundkeeper deals and rolls"), required=False
    )
    duplicate = forms.BooleanField(
        label=gettext_lazy("Duplicate: every table gets the same cards, chips and dice"), required=False
    )
    move_seconds = SpanField(
        label=gettext_lazy("Time for a move"),
        help_text=gettext_lazy("After that, a bot makes the move."),
        initial=60,
        smallest=1,
        bounds=MOVE_SECONDS,
        out_of_bounds=gettext_lazy("Give from 5 seconds to 7 days."),
    )
    by_hand = forms.BooleanField(label=gettext_lazy("People choose their own tables"), required=False)
    game_count = forms.IntegerField(
        widget=forms.HiddenInput, min_value=0, max_value=MAX_HEATS, required=False
    )

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        stored = dict(enumerate(self.initial.get("games", ())))
        self.initial["game_count"] = len(stored)
        try:
            count = self.fields["game_count"].clean(self["game_count"].value()) or 0
        except forms.ValidationError:
            count = 0
        self.games = [
            HeatGameForm(
                self.data if self.is_bound else None,
                prefix=self.add_prefix(f"games-{index}"),
                initial=stored.get(index),
            )
            for index in range(count)
        ]

    def kept_games(self) -> list[HeatGameForm]:
        return [form for form in self.games if not form["removed"].value()]

    def settings(self) -> dict[str, Any]:
        values = self.cleaned_data | {"games": [form.settings() for form in self.kept_games()]}
        # The box is hidden with online play off, where a tick left in it means nothing.
        values["duplicate"] = values["duplicate"] and values["online"]
        return {name: values[name] for name in SETTINGS}

    def has_changed(self) -> bool:
        # A stage that was added and left as it came is still wanted.
        return True


StageForms = forms.formset_factory(
    StageForm, extra=0, can_delete=True, max_num=MAX_STAGES, absolute_max=10 * MAX_STAGES
)
