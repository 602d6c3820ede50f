"""A club's name and its organisers."""

from typing import Any

from django import forms
from django.http import HttpResponse
from django.urls import reverse

from tournaments.limits import MAX_NAME
from tournaments.panel.screen import Question, Screen
from tournaments.services.clubs.organisers import (
    add_organiser,
    invite_organiser,
    remove_organiser,
    rename_club,
)


class Organisers(Screen):
    title = "Organisers of {club}"
    template_name = "panel/club/organisers.html"

    def context(self) -> dict[str, Any]:
        return {"organisers": self.club.organisers.order_by("username")}


class ClubQuestion(Question):
    def home(self) -> str:
        return reverse("admin:club", args=[self.club.pk])


class ClubForm(forms.Form):
    name = forms.CharField(max_length=MAX_NAME)


class RenameClub(ClubQuestion):
    title = "Rename {club}"
    form_class = ClubForm
    edits = True

    def initial(self) -> dict[str, Any]:
        return {"name": self.club.name}

    def perform(self, name: str) -> str:
        return f"The club is now {rename_club(actor=self.actor, club=self.club, name=name)}."


class OrganiserForm(forms.Form):
    username = forms.CharField(max_length=150, widget=forms.TextInput({"autocapitalize": "none"}))
    has_account = forms.BooleanField(label="They already sign in here, for another club", required=False)


class AddOrganiser(ClubQuestion):
    title = "Add a co-organiser"
    text = "They can do all that you can in {club}. A new organiser gets a password, which you pass on."
    button = "Add the organiser"
    form_class = OrganiserForm

    def perform(self, username: str, has_account: bool) -> str | HttpResponse:
        if has_account:
            return f"Added {add_organiser(actor=self.actor, club=self.club, username=username)}."
        sign_in = invite_organiser(actor=self.actor, club=self.club, username=username)
        # Shown, not sent as a message: those are kept in a cookie.
        self.title, self.template_name = "Pass this password on", "panel/club/secret.html"
        text = f"{sign_in.user} signs in with it, and can change it under Your account."
        return self.render_to_response(
            self.get_context_data(label="Password", secret=sign_in.password, text=text)
        )


class RemoveOrganiser(ClubQuestion):
    title = "Remove {organiser}?"
    text = "They can no longer see or change anything of {club}. What they did stays in the history."
    button = "Remove {organiser}"
    danger = True

    def back(self) -> str:
        leaving = self.request.method == "POST" and self.organiser == self.actor.user
        return reverse("admin:index") if leaving else super().back()

    def perform(self) -> str:
        remove_organiser(actor=self.actor, club=self.club, user=self.organiser)
        return f"Removed {self.organiser}."
