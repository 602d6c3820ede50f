"""Which of the club's players each row of a roster is: by email, else by name and occurrence."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from django.db.models import TextChoices

from tournaments.models import Player, Tournament
from tournaments.rosters import RosterRow


class Verdict(TextChoices):
    NEW = "new", "New player"
    KNOWN = "known", "Known player"
    ENTERED = "entered", "Already entered"
    CHOICE = "choice", "Needs a choice"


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
    found = _by_email(rows, known)
    taken = set(found.values())
    namesakes = defaultdict(list)
    for player in known:
        if player not in taken:
            namesakes[player.name.casefold()].append(player)
    wanted = Counter(row.name.casefold() for index, row in enumerate(rows) if index not in found)

    previews = []
    for index, row in enumerate(rows):
        match, question, candidates = found.get(index), "", []
        if match is None:
            free = namesakes[row.name.casefold()]
            candidates = free[:10]
            match = next((each for each in free if not (row.email and each.email)), None)
            if free and match is None:
                question = f"The club knows a {row.name} with another email. Is this the same person?"
            elif match and match.pk not in entered and len(free) > wanted[row.name.casefold()]:
                question = f"The club knows more than one {row.name}. Which is this?"
            wanted[row.name.casefold()] -= 1
            if match:
                free.remove(match)
        verdict = Verdict.NEW if match is None else Verdict.ENTERED if match.pk in entered else Verdict.KNOWN
        offered = tuple(dict.fromkeys([match, *candidates] if match else candidates))
        previews.append(
            PreviewRow(index, row, Verdict.CHOICE if question else verdict, match, offered, question)
        )
    return previews


def _by_email(rows: Sequence[RosterRow], known: Sequence[Player]) -> dict[int, Player]:
    """A family may share an address, so rows that also agree in name are paired first."""
    owners = defaultdict(list)
    for player in known:
        if player.email:
            owners[player.email].append(player)
    found: dict[int, Player] = {}
    for same_name in (True, False):
        for index, row in enumerate(rows):
            free = owners[row.email] if index not in found else []
            fitting = (each for each in free if not same_name or each.name.casefold() == row.name.casefold())
            if match := next(fitting, None):
                found[index] = match
                free.remove(match)
    return found
