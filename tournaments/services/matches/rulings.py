"""An organiser stopping a match: calling time or declaring places. Forfeits are in `absences`."""

from collections.abc import Sequence
from dataclasses import replace

from games.records import Ending
from tournaments.models import Heat, Match
from tournaments.services.base.actors import Actor, require_organiser
from tournaments.services.base.audit import log
from tournaments.services.base.errors import Conflict
from tournaments.services.base.records import judge, record_of, store_result
from tournaments.services.base.revisions import revise
from tournaments.services.base.text import read_reason
from tournaments.services.matches.match_transaction import changing, require_version
from tournaments.services.progression.lineups import hand_to_bots


def call_time(*, actor: Actor, match: Match, finish_round: bool = False, version: int | None = None) -> Match:
    """End the match with the places as they stand: now, or once the round in play has been entered."""
    with changing(actor, match) as match:
        require_organiser(actor, match.tournament.club_id)
        require_version(match, version)
        if match.finished:
            raise Conflict("match_finished", "The match is already finished.")
        _call_time(actor, match, finish_round)
    return match


def call_time_on_heat(*, actor: Actor, heat: Heat, finish_round: bool = True) -> list[Match]:
    """Call time at every table that is still playing."""
    require_organiser(actor, heat.tournament.club_id)
    called = []
    for playing in heat.matches.filter(finished=False):
        with changing(actor, playing) as match:
            if not match.finished:
                _call_time(actor, match, finish_round)
                called.append(match)
    return called


def declare_result(
    *, actor: Actor, match: Match, places: Sequence[int], reason: str, version: int | None = None
) -> Match:
    """Rule on the places, seat by seat, whatever the rounds say."""
    reason = read_reason(reason, required=True)
    with changing(actor, match) as match:
        require_organiser(actor, match.tournament.club_id)
        require_version(match, version)
        set_ending(actor, match, replace(record_of(match).ending or Ending(), places=tuple(places)))
        log(actor, match, "result.declared", "declared the places", reason=reason, places=list(places))
    return match


def withdraw_ruling(*, actor: Actor, match: Match, reason: str = "", version: int | None = None) -> Match:
    """Undo called time, forfeits and declared places, so that the rounds alone decide again."""
    with changing(actor, match) as match:
        require_organiser(actor, match.tournament.club_id)
        require_version(match, version)
        if match.ending is None and match.last_round is None:
            raise Conflict("no_ruling", "Nobody has stopped this match.")
        log(actor, match, "ruling.withdrawn", "withdrew the ruling", reason=reason, ending=match.ending)
        match.last_round = None
        set_ending(actor, match, None)
        hand_to_bots([match])
    return match


def set_ending(actor: Actor, match: Match, ending: Ending | None) -> None:
    """The caller holds the match's lock."""
    store_result(actor, match, judge(replace(record_of(match), ending=ending)))


def _call_time(actor: Actor, match: Match, finish_round: bool) -> None:
    if finish_round:
        # The version stays, so that the round which a pad is about to send is not refused as stale.
        match.last_round = match.rounds_played + 1
        match.save(update_fields=["last_round"])
        log(actor, match, "time.called", f"called time, to end with round {match.last_round}")
        revise(match.tournament_id, seating=True)
    else:
        set_ending(actor, match, Ending(time_called=True))
        log(actor, match, "time.called", "called time")
