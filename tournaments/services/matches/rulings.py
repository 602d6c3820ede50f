"""An organiser stopping a match: calling time or declaring places. Forfeits are in `absences`."""

from collections.abc import Sequence
from dataclasses import replace

from games.records import Ending
from tournaments.models import Heat, Match
from tournaments.services.base.actors import Actor, require_organiser
from tournaments.services.base.changes import announce
from tournaments.services.base.changes.matches import ResultDeclared, RulingWithdrawn, TimeCalled
from tournaments.services.base.errors import Conflict
from tournaments.services.base.locks import lock_matches, organising, reread
from tournaments.services.base.records import judge, record_of, store_result
from tournaments.services.base.text import read_reason
from tournaments.services.matches.match_transaction import changing, require_version
from tournaments.services.progression.lineups import hand_to_bots
from tournaments.services.progression.progress import move_on
from tournaments.services.progression.reseating import follow_corrections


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
    with organising(actor, heat.tournament_id) as tournament:
        if reread(heat).status == Heat.Status.DRAFT:
            raise Conflict("heat_is_draft", f"{heat} is a draft. Publish it first.")
        called = list(Match.objects.whole().filter(pk__in=lock_matches(heat.matches.all()), finished=False))
        for match in called:
            _call_time(actor, match, finish_round)
        follow_corrections(actor, tournament)
    move_on(tournament.pk)
    return called


def declare_result(
    *, actor: Actor, match: Match, places: Sequence[int], reason: str, version: int | None = None
) -> Match:
    """Rule on the places, seat by seat, whatever the rounds say."""
    reason = read_reason(reason, required=True)
    with changing(actor, match) as match:
        require_organiser(actor, match.tournament.club_id)
        require_version(match, version)
        set_ending(
            actor, match, replace(record_of(match).ending or Ending(), places=tuple(places), imported=False)
        )
        announce(ResultDeclared(actor, match, list(places), reason=reason))
    return match


def withdraw_ruling(*, actor: Actor, match: Match, reason: str = "", version: int | None = None) -> Match:
    """Undo called time, forfeits and declared places, so that the rounds alone decide again."""
    with changing(actor, match) as match:
        require_organiser(actor, match.tournament.club_id)
        require_version(match, version)
        if match.ending is None and match.last_round is None:
            raise Conflict("no_ruling", "Nobody has stopped this match.")
        announce(RulingWithdrawn(actor, match, match.ending, reason=reason))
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
        announce(TimeCalled(actor, match, match.last_round))
    else:
        set_ending(actor, match, Ending(time_called=True))
        announce(TimeCalled(actor, match, None))
