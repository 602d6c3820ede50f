"""An organiser stopping a match: calling time or declaring places. Forfeits are in `absences`."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from django.db.models import F
from django.utils.translation import gettext as _

from games.records import Ending
from games.replay import Result
from tournaments.models import Heat, Match
from tournaments.services.base.actors import Actor, require_organiser
from tournaments.services.base.changes import announce
from tournaments.services.base.changes.matches import ResultDeclared, RulingWithdrawn, TimeCalled
from tournaments.services.base.errors import Conflict
from tournaments.services.base.locks import lock_matches, organising, reread, snapshot
from tournaments.services.base.records import judge, record_of, records_of, store_result, store_results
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
            raise Conflict("match_finished", _("The match is already finished."))
        if finish_round:
            _end_with_this_round(actor, [match])
        else:
            _end_now(actor, _stopped_now([match]))
    return match


def call_time_on_heat(*, actor: Actor, heat: Heat, finish_round: bool = True) -> list[Match]:
    """Call time at every table that is still playing."""
    require_organiser(actor, heat.tournament.club_id)
    playing = Match.objects.whole().filter(heat=heat, finished=False)
    # Reading and judging a thousand tables takes too long to do under the lock.
    with snapshot():
        seen = list(playing)
        judged = {} if finish_round else _stopped_now(seen)
    with organising(actor, heat.tournament_id) as tournament:
        if reread(heat).status == Heat.Status.DRAFT:
            raise Conflict("heat_is_draft", _("%(heat)s is a draft. Publish it first.") % {"heat": heat})
        lock_matches(heat.matches.all())
        versions = dict(playing.values_list("pk", "version"))
        unchanged = [match for match in seen if versions.get(match.pk) == match.version]
        changed = list(playing.exclude(pk__in=[match.pk for match in unchanged]))
        if finish_round:
            _end_with_this_round(actor, unchanged + changed)
        else:
            _end_now(actor, {match: judged[match] for match in unchanged} | _stopped_now(changed))
        follow_corrections(actor, tournament)
    move_on(tournament.pk)
    return sorted(unchanged + changed, key=lambda match: match.table)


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
            raise Conflict("no_ruling", _("Nobody has stopped this match."))
        announce(RulingWithdrawn(actor, match, match.ending, reason=reason))
        match.last_round = None
        set_ending(actor, match, None)
        hand_to_bots([match])
    return match


def _stopped_now(matches: Sequence[Match]) -> dict[Match, Result]:
    """What each match would come to if it ended with the rounds that it has."""
    records = records_of(matches)
    return {match: judge(replace(records[match.pk], ending=Ending(time_called=True))) for match in matches}


def _end_now(actor: Actor, stopped: Mapping[Match, Result]) -> None:
    store_results(actor, stopped)
    announce(*(TimeCalled(actor, match, None) for match in stopped))


def _end_with_this_round(actor: Actor, matches: Sequence[Match]) -> None:
    # The version stays, so that the round which a pad is about to send is not refused as stale.
    Match.objects.filter(pk__in=[match.pk for match in matches]).update(last_round=F("rounds_played") + 1)
    for match in matches:
        match.last_round = match.rounds_played + 1
    announce(*(TimeCalled(actor, match, match.last_round) for match in matches))


def set_ending(actor: Actor, match: Match, ending: Ending | None) -> None:
    """Judge the match again with this ending, and store the result. The caller holds the match's lock."""
    store_result(actor, match, judge(replace(record_of(match), ending=ending)))
