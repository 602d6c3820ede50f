"""The heat's clock, and calling time."""

from typing import Any

from django import forms

from games.wording import counted
from tournaments.panel.fields import MinutesForm, VersionForm, explained
from tournaments.panel.play.matches import MatchQuestion
from tournaments.panel.screen import Button, Question
from tournaments.services.heats import clock
from tournaments.services.matches.rulings import call_time, call_time_on_heat


class StartClock(Question):
    title = "Set the clock for heat {heat.number}"
    text = "It counts down on every phone and on the projector. Nothing stops by itself: you call time."
    button = "Start the clock"
    tab = "tables"
    form_class = MinutesForm
    outdated = "The clock was set after you opened the page, so it has been left as it is."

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
        return f"Every table has {counted(minutes, 'minute')} more."


class AddTime(MatchQuestion):
    title = "More time for table {match.table}"
    text = "The other tables keep their deadline."
    button = "Add the time"
    form_class = MinutesForm

    def perform(self, minutes: int) -> str:
        clock.add_time(actor=self.actor, match=self.match, minutes=minutes)
        return f"Table {self.match.table} has {counted(minutes, 'minute')} more."


class WhenForm(forms.Form):
    when = forms.ChoiceField(
        label="When does play end?",
        choices=[
            ("round", explained("After the round in play", "The match ends when that round is entered.")),
            ("now", explained("Now", "The places are those after the last round that was entered.")),
        ],
        initial="round",
        widget=forms.RadioSelect,
    )


class CallTimeOnHeat(Question):
    title = "Call time on heat {heat.number}?"
    text = "Every table that is still playing ends, with the places as they stand by the game’s rules."
    button = "Call time"
    tab = "tables"
    form_class = WhenForm

    def perform(self, when: str) -> str:
        called = call_time_on_heat(actor=self.actor, heat=self.heat, finish_round=when == "round")
        return f"Called time at {counted(len(called), 'table')}."


class CallTimeForm(VersionForm, WhenForm):
    pass


class CallTime(MatchQuestion):
    title = "Call time at table {match.table}?"
    button = "Call time"
    form_class = CallTimeForm

    def perform(self, when: str, version: int) -> str:
        call_time(actor=self.actor, match=self.match, finish_round=when == "round", version=version)
        return f"Called time at table {self.match.table}."
