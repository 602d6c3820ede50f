"""A player's record against each person whom they have met."""

from collections import defaultdict
from typing import NamedTuple

from tournaments.models import Player, Seat
from tournaments.services.base.actors import Actor
from tournaments.services.base.locks import snapshot
from tournaments.services.base.visibility import rated_tournaments


class Rivalry(NamedTuple):
    """How often the player finished `ahead` of this opponent, `level` with them, and `behind`."""

    player: int
    name: str
    ahead: int
    level: int
    behind: int

    @property
    def matches(self) -> int:
        return self.ahead + self.level + self.behind


def record_against(actor: Actor, player: Player) -> list[Rivalry]:
    """A player's record against each opponent, most met first.

    The tournaments that count are those of the ratings, and a forfeit is no meeting.
    """
    organiser = actor.organises(player.club_id)
    played = Seat.objects.filter(forfeited=False, place__isnull=False).order_by()
    own = played.confirmed().filter(
        entrant__player=player,
        entrant__tournament__in=rated_tournaments(player.club_id, public=not organiser),
    )
    seats = played.filter(match__in=own.values("match"), entrant__player__isnull=False)
    with snapshot():
        rows = list(seats.values_list("match", "entrant__player", "place"))
        met = Player.objects.filter(pk__in={who for _, who, _ in rows}).order_by()
        names = {
            pk: alias if alias and not organiser else name
            for pk, name, alias in met.values_list("pk", "name", "alias")
        }
    places = {match: place or 0 for match, who, place in rows if who == player.pk}
    # Indexed by the sign of the lead: level, ahead, behind.
    tallies: dict[int, list[int]] = defaultdict(lambda: [0, 0, 0])
    for match, who, place in rows:
        if who != player.pk:
            lead = (place or 0) - places[match]
            tallies[who][(lead > 0) - (lead < 0)] += 1
    rivalries = (Rivalry(who, names[who], tally[1], tally[0], tally[-1]) for who, tally in tallies.items())
    return sorted(rivalries, key=lambda each: (-each.matches, each.name, each.player))
