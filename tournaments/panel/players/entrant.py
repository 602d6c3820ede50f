"""One entrant's page, and whether they are here."""

from typing import Any

from django.conf import settings
from django.db.models import Q
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext

from tournaments.models import Entrant, Heat, KeepApart, Seat
from tournaments.panel.fields import ReasonForm
from tournaments.panel.players.adding import PlayersQuestion
from tournaments.panel.screen import Button, Question, Screen
from tournaments.services.base.tokens import entrant_link, entrant_token, is_this_machine_only, revoke_link
from tournaments.services.entrants.attendance import check_in, check_in_everyone, drop
from tournaments.services.entrants.entering import remove_entrant
from tournaments.services.entrants.voiding import restore_matches, void_matches, why_not_void


def _seat_in_play(entrant: Entrant) -> Seat | None:
    playing = entrant.seats.filter(heat__status=Heat.Status.PUBLISHED, match__finished=False)
    return playing.select_related("match").first()


class EntrantPage(Screen):
    title = "{entrant}"
    tab = "players"
    template_name = "panel/players/entrant.html"

    def context(self) -> dict[str, Any]:
        entrant = self.entrant
        pairs = KeepApart.objects.filter(Q(first=entrant) | Q(second=entrant))
        return {
            "voided": entrant.voided_in.exists(),
            "may_void": why_not_void(entrant) is None,
            "link": entrant_link(entrant),
            "token": entrant_token(entrant),
            "only_here": is_this_machine_only(settings.PUBLIC_URL),
            "seats": entrant.seats.select_related("match__heat"),
            "sit_outs": entrant.sit_outs.select_related("heat"),
            "adjustments": entrant.adjustments.standing(),
            "pairs": [
                (pair, pair.second if pair.first == entrant else pair.first)
                for pair in pairs.select_related("first", "second")
            ],
        }


class EntrantQuestion(Question):
    tab = "players"

    def home(self) -> str:
        return self.url("entrant", self.entrant)


class CheckIn(Button):
    outdated = gettext_lazy(
        "{entrant} was dropped after you opened the page. Press Bring back if they are here after all."
    )

    def rests_on(self) -> str:
        return "dropped" if self.entrant.status == Entrant.Status.DROPPED else ""

    def perform(self) -> str:
        check_in(actor=self.actor, entrant=self.entrant)
        return _("%(entrant)s is present.") % {"entrant": self.entrant}


class CheckInEveryone(PlayersQuestion):
    title = gettext_lazy("Check in everyone?")
    text = gettext_lazy(
        "Everyone who has not checked in is marked present, and gets a seat in the next heat."
    )
    button = gettext_lazy("Check them all in")

    def perform(self) -> str:
        count = check_in_everyone(actor=self.actor, tournament=self.tournament)
        return ngettext("Checked in %(count)s player.", "Checked in %(count)s players.", count) % {
            "count": count
        }


class Drop(PlayersQuestion):
    title = gettext_lazy("Drop {entrant}?")
    text = gettext_lazy(
        "They get no seat in the heats to come. Their results stand, and you can bring them back."
    )
    template_name = "panel/players/drop.html"
    button = gettext_lazy("Drop {entrant}")
    danger = True
    form_class = ReasonForm

    def context(self) -> dict[str, Any]:
        return {"playing": _seat_in_play(self.entrant)}

    def perform(self, reason: str) -> str:
        drop(actor=self.actor, entrant=self.entrant, reason=reason)
        return _("Dropped %(entrant)s.") % {"entrant": self.entrant}


class VoidMatches(EntrantQuestion):
    title = gettext_lazy("Void the matches of {entrant}?")
    text = gettext_lazy(
        "Each table that they sat at is scored without them: the others’ places close up, and a lone "
        "opponent gets a bye. {entrant} ranks last. The rounds are kept, and you can undo this."
    )
    template_name = "panel/players/void.html"
    button = gettext_lazy("Void the matches")
    danger = True
    form_class = ReasonForm

    def context(self) -> dict[str, Any]:
        return {"playing": _seat_in_play(self.entrant)}

    def perform(self, reason: str) -> str:
        void_matches(actor=self.actor, entrant=self.entrant, reason=reason)
        return _("The matches of %(entrant)s are void.") % {"entrant": self.entrant}


class RestoreMatches(EntrantQuestion):
    title = gettext_lazy("Restore the matches of {entrant}?")
    text = gettext_lazy("They count again as they were played.")
    button = gettext_lazy("Restore the matches")
    form_class = ReasonForm

    def perform(self, reason: str) -> str:
        restore_matches(actor=self.actor, entrant=self.entrant, reason=reason)
        return _("The matches of %(entrant)s count again.") % {"entrant": self.entrant}


class Remove(PlayersQuestion):
    title = gettext_lazy("Remove {entrant}?")
    text = gettext_lazy(
        "They leave as if never entered, and their link stops working. The club still knows them."
    )
    button = gettext_lazy("Remove {entrant}")
    danger = True

    def perform(self) -> str:
        remove_entrant(actor=self.actor, entrant=self.entrant)
        return _("Removed %(entrant)s.") % {"entrant": self.entrant}


class ReplaceLink(EntrantQuestion):
    title = gettext_lazy("Replace the link of {entrant}?")
    text = gettext_lazy("The old link and QR code stop working, and any phone that used them is signed out.")
    button = gettext_lazy("Replace the link")
    danger = True
    outdated = gettext_lazy(
        "The link was replaced after you opened this page. Replacing it again ends the new one too."
    )

    def rests_on(self) -> str:
        return str(self.entrant.token_generation)

    def perform(self) -> str:
        revoke_link(actor=self.actor, entrant=self.entrant)
        return _("%(entrant)s has a new link.") % {"entrant": self.entrant}
