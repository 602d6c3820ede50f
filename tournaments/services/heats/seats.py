"""Changing who sits where in a heat that is already seated."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from django.db.models import QuerySet
from django.utils.translation import gettext as _

from scoring.points import read_scale
from tournaments.models import Entrant, Heat, Match, Seat, SitOut
from tournaments.services.base.actors import Actor
from tournaments.services.base.changes import announce
from tournaments.services.base.changes.heats import SeatAdded, SeatsSwapped, TableOpened
from tournaments.services.base.errors import Conflict, Invalid, as_invalid
from tournaments.services.base.games import check_choice, read_choice
from tournaments.services.base.locks import lock_match, lock_matches, organising, reread
from tournaments.services.progression.lineups import add_table, lineup_of, reseat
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
        raise Invalid("two_entrants", _("Choose two different entrants."))
    with rearranging(actor, heat) as heat:
        other = {first: second, second: first}
        seats = Seat.objects.filter(heat=heat, entrant__in=other)
        byes = heat.sit_outs.filter(entrant__in=other, kind=SitOut.Kind.BYE)
        if len(seats) + len(byes) != 2 or not seats:
            raise Conflict(
                "not_in_heat",
                _("Both need a seat in heat %(heat)s, or one a seat and one a bye.") % {"heat": heat.number},
            )
        matches = [lock_match(pk) for pk in {seat.match_id for seat in seats}]
        if heat.stage.is_bracket and len(matches) > 1:
            raise Conflict(
                "bracket_decides", _("The bracket decides who meets, so exchange seats within one table.")
            )
        for match in matches:
            _require_swappable(match, bot_moves=bool(first.bot or second.bot))
        if byes or len({seat.number for seat in seats}) > 1:
            _refuse_in_duplicate(heat)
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
        own = seats_left_to_bots(heat).get(entrant.pk)
        require_seatable(heat, entrant, own_seat=bool(own and own.match_id == match.pk))
        if heat.stage.is_bracket and entrant.pk not in tree_of(heat.stage).lineups()[match.node]:
            raise Conflict(
                "bracket_decides",
                _("The bracket does not put %(entrant)s at this table.") % {"entrant": entrant},
            )
        lineup = lineup_of(match)
        if own and own.match_id == match.pk:
            lineup[own.number - 1] = entrant
        elif match.has_begun:
            raise Conflict("match_begun", _("Table %(table)s has begun to play.") % {"table": match.table})
        elif None in lineup:
            lineup[lineup.index(None)] = entrant
        elif len(lineup) < match.playing.nearest_size(heat.table_size):
            lineup.append(entrant)
        else:
            raise Conflict("table_full", _("Table %(table)s is full.") % {"table": match.table})
        heat.sit_outs.filter(entrant=entrant).delete()
        (match,) = reseat(actor, {match: lineup})
        announce(SeatAdded(actor, match, entrant))
    return match


def open_table(
    *, actor: Actor, heat: Heat, entrants: Sequence[Entrant], game: str = "", options: object = None
) -> Match:
    """One more table, in this seat order, for latecomers and those with a bye, who give the bye up.

    It may be larger than the stage's tables if it has a game of its own, or the heat was made by hand.
    """
    with rearranging(actor, heat) as heat:
        if heat.stage.is_bracket:
            raise Conflict("bracket_decides", _("The bracket decides who meets, so no table can be added."))
        if heat.status == Heat.Status.CLOSED:
            raise Conflict("heat_closed", _("%(heat)s is closed, so no table can be added.") % {"heat": heat})
        if chosen := read_choice(heat.playing, game, options):
            check_choice(heat.stage, chosen)
        sizes = (chosen or heat.playing).table_sizes
        fewest, most = sizes[0], sizes[-1] if chosen or heat.by_hand else heat.table_size
        if len(set(entrants)) != len(entrants) or not fewest <= len(entrants) <= most:
            message = _(
                "A table needs at least %(fewest)s different players, and has seats for %(most)s."
            ) % {"fewest": fewest, "most": most}
            raise Invalid("table_size", message, field="entrants")
        with as_invalid("entrants"):
            read_scale(heat.tournament.scale).check_sizes([len(entrants)])
        for entrant in entrants:
            require_seatable(heat, entrant)
        heat.sit_outs.filter(entrant__in=entrants).delete()
        match = add_table(heat, entrants, playing=chosen)
        announce(TableOpened(actor, match, list(entrants)))
    return Match.objects.whole().get(pk=match.pk)


def without_table(heat: Heat) -> QuerySet[Entrant]:
    """Those for whom a table could be opened: present, and with no seat in an open heat."""
    if heat.stage.is_bracket or heat.status == Heat.Status.CLOSED:
        return Entrant.objects.none()
    return Entrant.objects.in_field(heat.stage).present().exclude(seats__heat=heat)


def seats_left_to_bots(heat: Heat) -> dict[int, Seat]:
    """By entrant id, the seat that a house bot took over from them, while its match is being played."""
    taken = heat.seats.filter(entrant=None, match__finished=False)
    return {seat.left_by_id: seat for seat in taken if seat.left_by_id}


def require_free(heat: Heat, entrant: Entrant) -> None:
    if entrant.tournament_id != heat.tournament_id:
        raise Invalid("unknown_entrant", _("This tournament has no such entrant."), field="entrant")
    if Seat.objects.filter(heat=heat, entrant=entrant).exists():
        raise Conflict(
            "already_seated",
            _("%(entrant)s already has a seat in heat %(heat)s.") % {"entrant": entrant, "heat": heat.number},
        )


def require_not_voided(entrant: Entrant) -> None:
    if entrant.voided_in.exists():
        raise Conflict(
            "matches_voided",
            _("The matches of %(entrant)s are void. Restore them first.") % {"entrant": entrant},
        )


def require_hands_unseen(heat: Heat, entrant: Entrant) -> None:
    """Refuse to seat someone who has left a seat of a duplicate heat: they know the hands of every table."""
    if heat.sit_outs.filter(entrant=entrant, kind=SitOut.Kind.FORFEIT).exists():
        _refuse_in_duplicate(heat)


def _refuse_in_duplicate(heat: Heat) -> None:
    if heat.stage.duplicate and heat.status == Heat.Status.PUBLISHED:
        message = _(
            "In duplicate mode every table has the same deals, so this would show a player another "
            "seat’s hand. Take the heat back first: it is then dealt again."
        )
        raise Conflict("hands_dealt", message)


def require_seatable(heat: Heat, entrant: Entrant, *, own_seat: bool = False) -> None:
    require_free(heat, entrant)
    if not Entrant.objects.in_field(heat.stage).present().filter(pk=entrant.pk).exists():
        raise Conflict("not_present", _("%(entrant)s is not present in this stage.") % {"entrant": entrant})
    if not own_seat:
        require_hands_unseen(heat, entrant)


def _require_swappable(match: Match, *, bot_moves: bool) -> None:
    if match.has_begun and (match.dealt or bot_moves):
        message = _(
            "The server dealt or played for these seats at table %(table)s, so they cannot change hands."
        ) % {"table": match.table}
        raise Conflict("match_begun", message)
    if match.ending and (match.ending["forfeits"] or match.ending["places"]):
        raise Conflict(
            "ruling_stands",
            _("Withdraw the ruling at table %(table)s first: it names seats.") % {"table": match.table},
        )
