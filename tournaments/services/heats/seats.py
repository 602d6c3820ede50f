"""Changing who sits where in a heat that is already seated."""

from collections.abc import Iterator
from contextlib import contextmanager

from tournaments.models import Entrant, Heat, Match, Seat, SitOut
from tournaments.services.base.actors import Actor
from tournaments.services.base.changes import announce
from tournaments.services.base.changes.heats import SeatAdded, SeatsSwapped
from tournaments.services.base.errors import Conflict, Invalid
from tournaments.services.base.locks import lock_match, lock_matches, organising, reread
from tournaments.services.progression.lineups import lineup_of, reseat
from tournaments.services.progression.progress import move_on
from tournaments.services.progression.reseating import follow_corrections
from tournaments.services.ranking.brackets import tree_of


@contextmanager
def rearranging(actor: Actor, heat: Heat) -> Iterator[Heat]:
    """One transaction in which an organiser holds the locks of a tournament and of one heat's matches."""
    with organising(actor, heat.tournament_id) as tournament:
        heat = reread(heat)
        lock_matches(heat.matches.all())
        yield heat
        follow_corrections(actor, tournament)
    move_on(tournament.pk)


def swap_entrants(*, actor: Actor, heat: Heat, first: Entrant, second: Entrant, reason: str = "") -> None:
    """Exchange two seats, or a seat and a bye. Rounds stay with their seats, and are judged again."""
    if first == second:
        raise Invalid("two_entrants", "Choose two different entrants.")
    with rearranging(actor, heat) as heat:
        other = {first: second, second: first}
        seats = Seat.objects.filter(heat=heat, entrant__in=other)
        byes = heat.sit_outs.filter(entrant__in=other, kind=SitOut.Kind.BYE)
        if len(seats) + len(byes) != 2 or not seats:
            raise Conflict(
                "not_in_heat", f"Both need a seat in heat {heat.number}, or one a seat and one a bye."
            )
        matches = [lock_match(pk) for pk in {seat.match_id for seat in seats}]
        if heat.stage.is_bracket and len(matches) > 1:
            raise Conflict(
                "bracket_decides", "The bracket decides who meets, so swap seats within one table."
            )
        for match in matches:
            _require_swappable(match, bot_moves=bool(first.bot or second.bot))
        for bye in byes:
            bye.entrant = other[bye.entrant]
            bye.save()
        reseat(
            actor,
            {match: [other.get(who, who) if who else None for who in lineup_of(match)] for match in matches},
        )
        announce(SeatsSwapped(actor, heat.tournament, heat.number, first, second, reason=reason))


def seat_entrant(*, actor: Actor, match: Match, entrant: Entrant) -> Match:
    """Give a latecomer, or a no-show who has turned up, a house bot's seat or a spare one.

    Once play has begun, only someone whose own seat went to a house bot can sit down again.
    """
    with rearranging(actor, match.heat) as heat:
        match = lock_match(match.pk)
        require_free(heat, entrant)
        if not Entrant.objects.in_field(heat.stage).present().filter(pk=entrant.pk).exists():
            raise Conflict("not_present", f"{entrant} is not present in this stage.")
        if heat.stage.is_bracket and entrant.pk not in tree_of(heat.stage).lineups()[match.node]:
            raise Conflict("bracket_decides", f"The bracket does not put {entrant} at this table.")
        lineup, own = lineup_of(match), seats_left_to_bots(heat).get(entrant.pk)
        if own and own.match_id == match.pk:
            lineup[own.number - 1] = entrant
        elif match.has_begun:
            raise Conflict("match_begun", f"Table {match.table} has begun to play.")
        elif None in lineup:
            lineup[lineup.index(None)] = entrant
        elif len(lineup) < heat.stage.table_size:
            lineup.append(entrant)
        else:
            raise Conflict("table_full", f"Table {match.table} is full.")
        heat.sit_outs.filter(entrant=entrant).delete()
        (match,) = reseat(actor, {match: lineup})
        announce(SeatAdded(actor, match, entrant))
    return match


def seats_left_to_bots(heat: Heat) -> dict[int, Seat]:
    """By entrant id, the seat that a house bot took over from them, while its match is being played."""
    taken = heat.seats.filter(entrant=None, match__finished=False)
    return {seat.left_by_id: seat for seat in taken if seat.left_by_id}


def require_free(heat: Heat, entrant: Entrant) -> None:
    if entrant.tournament_id != heat.tournament_id:
        raise Invalid("unknown_entrant", "This tournament has no such entrant.", field="entrant")
    if Seat.objects.filter(heat=heat, entrant=entrant).exists():
        raise Conflict("already_seated", f"{entrant} already has a seat in heat {heat.number}.")


def _require_swappable(match: Match, *, bot_moves: bool) -> None:
    if match.has_begun and (match.dealt or bot_moves):
        message = (
            f"The server dealt or played for these seats at table {match.table}, so they cannot change hands."
        )
        raise Conflict("match_begun", message)
    if match.ending and (match.ending["forfeits"] or match.ending["places"]):
        raise Conflict("ruling_stands", f"Withdraw the ruling at table {match.table} first: it names seats.")
