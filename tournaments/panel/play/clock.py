"""The heat's clock, and calling time."""

from typing import Any

from django import forms
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext

from tournaments.panel.fields import MinutesForm, VersionForm, explained
from tournaments.panel.play.matches import MatchQuestion
from tournaments.panel.screen import Button, Question
from tournaments.services.heats import clock
from tournaments.services.matches.rulings import call_time, call_time_on_heat


class StartClock(Question):
    title = gettext_lazy("Set the clock for heat {heat.number}")
    text = gettext_lazy(
        "It counts down on every phone and on the projector. Nothing stops by itself: you call time."
    )
    button = gettext_lazy("Start the clock")
    tab = "tables"
    form_class = MinutesForm
    outdated = gettext_lazy("The clock was set after you opened the page, so it has been left as it is.")

    def rests_on(self) -> str:
        return self.heat.deadline.isoformat() if self.heat.deadline else "stopped"

    def initial(self) -> dict[str, Any]:
        return {"minutes": clock.suited_minutes(self.heat)}

    def perform(self, minutes: int) -> str:
        clock.start_clock(actor=self.actor, heat=self.heat, minutes=minutes)
        return ""


class PauseClock(Button):
    def perform(self) -> str:
        clock.pause_clock(actor=self.actor, heat=self.heat)
        return ""


class ResumeClock(Button):
    def perform(self) -> str:
        clock.resume_clock(actor=self.actor, heat=self.heat)
        return ""


class ExtendClock(Button):
    form_class = MinutesForm

    def perform(self, minutes: int) -> str:
        clock.extend_clock(actor=self.actor, heat=self.heat, minutes=minutes)
        return ngettext(
            "Every table has %(count)s minute more.", "Every table has %(count)s minutes more.", minutes
        ) % {"count": minutes}


class AddTime(MatchQuestion):
    title = gettext_lazy("More time for table {match.table}")
    text = gettext_lazy("The other tables keep their deadline.")
    button = gettext_lazy("Add the time")
    form_class = MinutesForm

    def perform(self, minutes: int) -> str:
        clock.add_time(actor=self.actor, match=self.match, minutes=minutes)
        return ngettext(
            "Table %(table)s has %(count)s minute more.",
            "Table %(table)s has %(count)s minutes more.",
            minutes,
        ) % {"count": minutes, "table": self.match.table}


class WhenForm(forms.Form):
    when = forms.ChoiceField(
        label=gettext_lazy("When does play end?"),
        choices=[
            (
                "round",
                explained(
                    gettext_lazy("After the round in play"),
                    gettext_lazy("The match ends when that round is entered."),
                ),
            ),
            (
                "now",
                explained(
                    gettext_lazy("Now"),
                    gettext_lazy("The places are those after the last round that was entered."),
                ),
            ),
        ],
        initial="round",
        widget=forms.RadioSelect,
    )


class CallTimeOnHeat(Question):
    title = gettext_lazy("Call time on heat {heat.number}?")
    text = gettext_lazy(
        "Every table that is still playing ends, with the places as they stand by the game’s rules."
    )
    button = gettext_lazy("Call time")
    tab = "tables"
    form_class = WhenForm

    def perform(self, when: str) -> str:
        called = call_time_on_heat(actor=self.actor, heat=self.heat, finish_round=when == "round")
        return ngettext(
            "Called time at %(count)s table.", "Called time at %(count)s tables.", len(called)
        ) % {"count": len(called)}


class CallTimeForm(VersionForm, WhenForm):
    pass


class CallTime(MatchQuestion):
    title = gettext_lazy("Call time at table {match.table}?")
    button = gettext_lazy("Call time")
    form_class = CallTimeForm

    def perform(self, when: str, version: int) -> str:
        call_time(actor=self.actor, match=self.match, finish_round=when == "round", version=version)
        return _("Called time at table %(table)s.") % {"table": self.match.table}
