"""Whose move it is at an online table, for those who send their own: people and remote bots."""

from datetime import datetime
from typing import NamedTuple

from django.utils.translation import gettext as _

from games.jsontypes import Json
from tournaments.models import Entrant, Heat, Match, Seat
from tournaments.services.base.actors import Actor
from tournaments.services.base.errors import Conflict
from tournaments.services.base.visibility import own_match
from tournaments.services.matches.moves import make_move, resume, runs_out


class Turn(NamedTuple):
    """A move that is owed."""

    match: Match
    seat: Seat
    round: int
    # How many moves the seat has made in this round.
    turn: int
    # None while the clock is paused, and until the worker has started it.
    deadline: datetime | None
    # Secret from the other seats.
    view: Json


def waiting_turns(match: Match) -> list[Turn]:
    """The moves that people and remote bots owe at a match. Where seats choose at once there are several."""
    if not match.dealt or match.finished or match.heat.status == Heat.Status.DRAFT:
        return []
    live = resume(match, match.steps)
    seats = [seat for seat in match.seats.all() if seat.number in live.waiting and not seat.server_plays]
    views = ((seat, live.turn_view(seat.number)) for seat in seats)
    return [Turn(match, seat, live.number, view["turn"], runs_out(match), view) for seat, view in views]


def owed_turn(match: Match, seat: int) -> Turn | None:
    return next((each for each in waiting_turns(match) if each.seat.number == seat), None)


def turn_of(entrant: Entrant) -> Turn | None:
    """The move that an entrant owes. If a correction has left them two matches, the earlier comes first."""
    seats = entrant.seats.filter(match__dealt=True, match__finished=False).order_by("heat__number")
    for match_id, number in seats.values_list("match_id", "number"):
        if (match := Match.objects.read_whole(match_id)) and (turn := owed_turn(match, number)):
            return turn
    return None


def take_turn(
    *,
    entrant: Entrant,
    move: object,
    match: int | None = None,
    round: int | None = None,
    turn: int | None = None,
) -> Match:
    """Make an entrant's move. `match`, `round` and `turn` say which, and are by default the one now owed."""
    actor = Actor(entrant=entrant)
    if match is None or round is None or turn is None:
        if (owed := turn_of(entrant)) is None:
            raise _not_owed()
        match, round, turn = match or owed.match.pk, round or owed.round, owed.turn if turn is None else turn
    table = own_match(actor, match)
    if table is None or not table.dealt or actor.seat_at(table) is None:
        raise _not_owed()
    return make_move(actor=actor, match=table, number=round, turn=turn, move=move)


def _not_owed() -> Conflict:
    return Conflict("no_turn", _("You have no such move to make just now."))
