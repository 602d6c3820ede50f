"""Seating, publishing and taking back a heat."""

from typing import Any

from django import forms
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from tournaments.models import Heat
from tournaments.panel.fields import ReasonForm
from tournaments.panel.screen import Button, Question
from tournaments.panel.setup.games import GameForm
from tournaments.panel.staleness import digest
from tournaments.services.heats.publishing import discard_draft, publish_heat, seat_heat, take_back_heat
from tournaments.services.progression.correction_effects import consequences_of, corrected_match
from tournaments.services.progression.reseating import decide_reseating


class SeatingQuestion(Question):
    outdated = gettext_lazy(
        "Someone has changed this heat’s seats since you opened the page, so nothing was done."
    )

    def rests_on(self) -> str:
        return digest(list(self.heat.seats.values_list("match", "number", "entrant")))


class HeatButton(Button):
    def back(self) -> str:
        return self.home()


class SeatForm(forms.Form):
    number = forms.IntegerField()


class SeatHeat(HeatButton):
    form_class = SeatForm
    outdated = gettext_lazy("The heat was seated after you opened the page. Here are its tables.")

    def rests_on(self) -> str:
        draft = self.tournament.heats.filter(status=Heat.Status.DRAFT).first()
        return str(draft.pk) if draft else ""

    def perform(self, number: int) -> str:
        seat_heat(actor=self.actor, tournament=self.tournament, number=number)
        return ""


class SeatAgain(SeatingQuestion):
    title = gettext_lazy("Seat heat {heat.number} again?")
    text = gettext_lazy("The tables are drawn afresh. Any exchanges or tables made by hand are lost.")
    button = gettext_lazy("Seat it again")
    tab = "tables"
    template_name = "panel/play/game.html"
    form_class = GameForm

    def initial(self) -> dict[str, Any]:
        return self.heat.playing._asdict()

    def perform(self, **game: Any) -> str:
        seat_heat(actor=self.actor, tournament=self.tournament, number=self.heat.number, **game)
        return _("Seated heat %(heat)s again.") % {"heat": self.heat.number}


class PublishHeat(HeatButton):
    def perform(self) -> str:
        publish_heat(actor=self.actor, heat=self.heat)
        return ""


class TakeBackHeat(Question):
    title = gettext_lazy("Take back heat {heat.number}?")
    text = gettext_lazy(
        "It becomes a draft again, hidden from the players. This works only while nobody has played."
    )
    button = gettext_lazy("Take it back")
    danger = True
    tab = "tables"
    form_class = ReasonForm

    def perform(self, reason: str) -> str:
        take_back_heat(actor=self.actor, heat=self.heat, reason=reason)
        return _("Took back heat %(heat)s.") % {"heat": self.heat.number}


class DiscardDraft(SeatingQuestion):
    title = gettext_lazy("Discard the draft of heat {heat.number}?")
    text = gettext_lazy("Its tables are forgotten, and you can seat it again when you are ready.")
    button = gettext_lazy("Discard the draft")
    danger = True
    tab = "tables"

    def perform(self) -> str:
        discard_draft(actor=self.actor, heat=self.heat)
        return _("Discarded the draft.")


class ReseatingForm(ReasonForm):
    decision = forms.ChoiceField(
        label=gettext_lazy("What should happen?"),
        choices=[
            (
                "replay",
                gettext_lazy("Replay with the right people. What those tables have played is taken back."),
            ),
            (
                "keep",
                gettext_lazy(
                    "Keep those tables as they are. The correction still shows in the earlier results."
                ),
            ),
        ],
        widget=forms.RadioSelect,
    )
    field_order = ["decision", "reason"]


class DecideReseating(Question):
    title = gettext_lazy("A correction changed who goes on")
    template_name = "panel/play/reseating.html"
    button = gettext_lazy("Decide")
    tab = "tables"
    form_class = ReseatingForm
    outdated = gettext_lazy(
        "This has been decided, or its tables have changed, since you opened the page. Nothing was done."
    )

    def rests_on(self) -> str:
        return digest((self.reseating.kept, consequences_of(self.reseating)))

    def context(self) -> dict[str, Any]:
        return {"corrected": corrected_match(self.reseating), "consequences": consequences_of(self.reseating)}

    def perform(self, decision: str, reason: str) -> str:
        replay = decision == "replay"
        decide_reseating(actor=self.actor, reseating=self.reseating, replay=replay, reason=reason)
        return _("The right people are seated.") if replay else _("The tables stay as they are.")
