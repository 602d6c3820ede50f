"""A club's name and its organisers."""

from typing import Any

from django import forms
from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from tournaments.limits import MAX_NAME
from tournaments.models import AccountLink
from tournaments.panel.screen import Question, Screen
from tournaments.services.clubs.organisers import (
    add_organiser,
    remove_organiser,
    rename_club,
)


class Organisers(Screen):
    title = gettext_lazy("Organisers of {club}")
    template_name = "panel/club/organisers.html"

    def context(self) -> dict[str, Any]:
        return {
            "organisers": self.club.organisers.order_by("username"),
            "links": AccountLink.objects.current().of_club(self.club),
        }


class ClubQuestion(Question):
    def home(self) -> str:
        return reverse("admin:club", args=[self.club.pk])


class ClubForm(forms.Form):
    name = forms.CharField(max_length=MAX_NAME, label=gettext_lazy("Name"))


class RenameClub(ClubQuestion):
    title = gettext_lazy("Rename {club}")
    form_class = ClubForm
    edits = True

    def initial(self) -> dict[str, Any]:
        return {"name": self.club.name}

    def perform(self, name: str) -> str:
        return _("The club is now %(name)s.") % {
            "name": rename_club(actor=self.actor, club=self.club, name=name)
        }


class OrganiserForm(forms.Form):
    username = forms.CharField(
        max_length=150, widget=forms.TextInput({"autocapitalize": "none"}), label=gettext_lazy("Username")
    )


class AddOrganiser(ClubQuestion):
    title = gettext_lazy("Add someone who has an account")
    text = gettext_lazy("For someone who signs in here already. They can then do all that you can in {club}.")
    button = gettext_lazy("Add the organiser")
    form_class = OrganiserForm

    def perform(self, username: str) -> str:
        user = add_organiser(actor=self.actor, club=self.club, username=username)
        return _("Added %(name)s.") % {"name": user.username}


class RemoveOrganiser(ClubQuestion):
    title = gettext_lazy("Remove {organiser}?")
    text = gettext_lazy(
        "They can no longer see or change anything of {club}. What they did stays in the history."
    )
    button = gettext_lazy("Remove {organiser}")
    danger = True

    def back(self) -> str:
        leaving = self.request.method == "POST" and self.organiser == self.actor.user
        return reverse("admin:index") if leaving else super().back()

    def perform(self) -> str:
        remove_organiser(actor=self.actor, club=self.club, user=self.organiser)
        return _("Removed %(organiser)s.") % {"organiser": self.organiser}
