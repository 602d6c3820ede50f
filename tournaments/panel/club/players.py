"""The people whom a club knows."""

from collections.abc import Sequence
from typing import Any

from django import forms
from django.db.models import Case, QuerySet, When
from django.urls import reverse
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from tournaments.models import Player
from tournaments.panel.fields import Choosing, SureForm, explained, told_apart
from tournaments.panel.players.adding import NameForm
from tournaments.panel.screen import Question, Screen
from tournaments.services.clubs.anonymising import anonymise_player
from tournaments.services.clubs.last_seen import with_entries
from tournaments.services.clubs.merging import merge_players
from tournaments.services.clubs.passages import passages_about
from tournaments.services.clubs.players import update_player


class ClubPlayers(Screen):
    title = gettext_lazy("Players of {club}")
    template_name = "panel/club/players.html"

    def context(self) -> dict[str, Any]:
        players = self.named(self.club.players.all(), ("name", "email", "alias"))
        return {"page": self.page_of(with_entries(players).order_by("name", "pk"))}


class PlayerQuestion(Question):
    def home(self) -> str:
        return reverse("admin:club_players", args=[self.club.pk])


class EditPlayer(PlayerQuestion):
    title = "{player}"
    text = gettext_lazy("A change shows in every tournament that they entered.")
    template_name = "panel/club/player.html"
    form_class = NameForm
    edits = True

    def initial(self) -> dict[str, Any]:
        return {"name": self.player.name, "email": self.player.email}

    def context(self) -> dict[str, Any]:
        return {"entries": self.player.entries.select_related("tournament").order_by("-tournament_id")}

    def perform(self, name: str, email: str) -> str:
        return _("Saved %(name)s.") % {
            "name": update_player(actor=self.actor, player=self.player, name=name, email=email)
        }


class MergePlayer(PlayerQuestion, Choosing):
    title = gettext_lazy("Which is a duplicate of {player}?")
    text = gettext_lazy(
        "The one that you choose disappears, and their results pass to {player}. This cannot be undone."
    )
    button = gettext_lazy("Merge into {player}")
    danger = True

    def candidates(self) -> QuerySet[Any]:
        others = self.club.players.filter(anonymised=False).exclude(pk=self.player.pk)
        namesakes_first = Case(When(key=self.player.key, then=0), default=1)
        return with_entries(others).order_by(namesakes_first, "name", "pk")

    def describe(self, candidate: Any) -> SafeString:
        return told_apart(candidate)

    def perform(self, choice: Player) -> str:
        merge_players(actor=self.actor, keep=self.player, duplicate=choice)
        return _("Merged %(choice)s into %(player)s.") % {"choice": choice, "player": self.player}


class AnonymiseForm(SureForm):
    field_order = ["blank", "sure"]
    blank = forms.MultipleChoiceField(
        label=gettext_lazy("Text that will be blanked"),
        help_text=gettext_lazy("Ticked text is overwritten for good. The rest stays as it was typed."),
        required=False,
        widget=forms.CheckboxSelectMultiple,
        error_messages={
            "invalid_choice": gettext_lazy("The texts about this player have changed. Look again.")
        },
    )


class AnonymisePlayer(PlayerQuestion):
    title = gettext_lazy("Anonymise {player}?")
    text = gettext_lazy(
        "Their name and email go from every tournament and from the history. Their results stay."
    )
    button = gettext_lazy("Anonymise {player}")
    danger = True
    form_class = AnonymiseForm

    def prepare(self, form: Any) -> None:
        passages = passages_about(actor=self.actor, player=self.player)
        if not passages:
            del form.fields["blank"]
            return
        field = form.fields["blank"]
        field.choices = [
            (
                each.key,
                explained(
                    _("“%(text)s”") % {"text": each.text},
                    _("%(label)s. It would read “%(becomes)s”.")
                    % {"label": each.bearing.label, "becomes": each.becomes},
                ),
            )
            for each in passages
        ]
        field.initial = [each.key for each in passages if each.suggested]

    def perform(self, sure: bool, blank: Sequence[str] = ()) -> str:
        return _("They are now %(name)s.") % {
            "name": anonymise_player(actor=self.actor, player=self.player, blank=blank)
        }
