"""Answering a table that has called for an organiser."""

from datetime import datetime

from django import forms

from tournaments.panel.screen import Button
from tournaments.services.matches.calls import close_call


class CallForm(forms.Form):
    called_at = forms.DateTimeField()


class AnswerCall(Button):
    form_class = CallForm

    def perform(self, called_at: datetime) -> str:
        close_call(actor=self.actor, match=self.match, called_at=called_at)
        return ""
