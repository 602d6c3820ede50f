"""Which of the club's players each row of a roster is.

The name must agree. An email tells namesakes apart, but a family may share one, so by itself it only raises a
question.
"""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from django.db.models import TextChoices
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from tournaments.models import Player, Tournament
from tournaments.names import name_key
from tournaments.rosters import RosterRow

MOST_CANDIDATES = 10


class Verdict(TextChoices):
    NEW = "new", gettext_lazy("New player")
    KNOWN = "known", gettext_lazy("Known player")
    ENTERED = "entered", gettext_lazy("Already entered")
    CHOICE = "choice", gettext_lazy("Needs a choice")


@dataclass(frozen=True)
class PreviewRow:
    """`player` is whom the row is taken for unless the organiser chooses otherwise. None is a new player."""

    index: int
    row: RosterRow
    verdict: Verdict
    player: Player | None = None
    candidates: tuple[Player, ...] = ()
    question: str = ""


def match_rows(tournament: Tournament, rows: Sequence[RosterRow]) -> list[PreviewRow]:
    entered = set(tournament.entrants.values_list("player_id", flat=True))
    players = Player.objects.filter(club_id=tournament.club_id, anonymised=False)
    # Those already entered come first, which is why importing twice adds nobody.
    known = sorted(players, key=lambda player: (player.pk not in entered, player.pk))
    keys = [name_key(row.name) for row in rows]
    found = _by_name_and_email(rows, keys, known)
    taken, listed = set(found.values()), set(keys)
    namesakes, households = defaultdict(list), defaultdict(list)
    for player in known:
        if player not in taken:
            namesakes[player.key].append(player)
            if player.email and player.key not in listed:
                households[player.email].append(player)
    wanted = Counter(key for index, key in enumerate(keys) if index not in found)

    previews = []
    for index, (row, key) in enumerate(zip(rows, keys, strict=True)):
        match, question, candidates = found.get(index), "", []
        if match is None:
            free = namesakes[key]
            candidates = free[:MOST_CANDIDATES]
            match = next((each for each in free if not (row.email and each.email)), None)
            if match:
                if match.pk not in entered and len(free) > wanted[key]:
                    question = _("The club knows more than one %(name)s. Which is this?") % {"name": row.name}
                free.remove(match)
            elif household := households[row.email][:MOST_CANDIDATES]:
                question = _("%(name)s has the email of %(household)s. Is this the same person?") % {
                    "name": row.name,
                    "household": household[0],
                }
                candidates = [*household, *candidates]
            elif free:
                question = _("The club knows a %(name)s with another email. Is this the same person?") % {
                    "name": row.name
                }
            wanted[key] -= 1
        verdict = Verdict.NEW if match is None else Verdict.ENTERED if match.pk in entered else Verdict.KNOWN
        offered = tuple(dict.fromkeys([match, *candidates] if match else candidates))
        previews.append(
            PreviewRow(index, row, Verdict.CHOICE if question else verdict, match, offered, question)
        )
    return previews


def _by_name_and_email(
    rows: Sequence[RosterRow], keys: Sequence[str], known: Sequence[Player]
) -> dict[int, Player]:
    owners = defaultdict(list)
    for player in known:
        if player.email:
            owners[player.key, player.email].append(player)
    return {
        index: owners[key, row.email].pop(0)
        for index, (row, key) in enumerate(zip(rows, keys, strict=True))
        if owners[key, row.email]
    }
