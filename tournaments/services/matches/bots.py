"""The worker's part in a match. Every step is harmless when repeated."""

import logging
from dataclasses import replace

from django.db import InterfaceError, OperationalError
from django.db.models import F, Value
from django.db.models.functions import Coalesce, NullIf
from django.utils.translation import gettext as _

from games.play import play_rest
from games.records import Ending
from tournaments.models import Heat, Match
from tournaments.models.match import MatchQuerySet
from tournaments.phrases import WORKER_STOPPED
from tournaments.services.base.actors import SERVER, Actor, require_organiser
from tournaments.services.base.changes import acting, announce
from tournaments.services.base.changes.matches import BotsFailed, BotsRetried, PlayedByBots
from tournaments.services.base.errors import Conflict
from tournaments.services.base.records import add_rounds, judge, record_of, store_result
from tournaments.services.matches.match_transaction import changing
from tournaments.services.matches.moves import move_for_bots
from tournaments.services.progression.lineups import bots_at, hand_to_bots

logger = logging.getLogger(__name__)

MAX_ATTEMPTS = 5


def play_for_bots(match_id: int) -> None:
    """Make the moves that the bots owe a match. After too many failures it waits for the organiser."""
    owed = Match.objects.filter(pk=match_id, bots_due_at__isnull=False)
    # Counted beforehand, so that a match which kills the worker does not do so for ever.
    if not owed.filter(bot_attempts__lt=MAX_ATTEMPTS).update(bot_attempts=F("bot_attempts") + 1):
        stopped = Value(WORKER_STOPPED)
        _note_failure(owed, bot_error=Coalesce(NullIf("bot_error", Value("")), stopped), bots_due_at=None)
        return
    try:
        if (match := Match.objects.read_whole(match_id)) is None:
            return
        if match.finished or match.heat.status == Heat.Status.DRAFT:
            owed.filter(version=match.version, heat__status=match.heat.status).update(bots_due_at=None)
        elif len(bots_at(match)) == len(match.seats.all()):
            _play_whole_match(match)
        else:
            move_for_bots(match)
    except (OperationalError, InterfaceError):
        raise
    except Exception as error:  # a game from another package may raise anything
        logger.exception("The bots could not play match %s", match_id)
        _note_failure(owed, bot_error=f"{type(error).__name__}: {error}"[:200])


def retry_bots(*, actor: Actor, match: Match) -> Match:
    with changing(actor, match) as match:
        require_organiser(actor, match.tournament.club_id)
        if match.finished or not (match.dealt or match.steps):
            raise Conflict("nothing_owed", _("The bots owe this match nothing."))
        hand_to_bots([match])
        announce(BotsRetried(actor, match))
    return match


def _note_failure(owed: MatchQuerySet, **fields: object) -> None:
    for match in owed.with_heat():
        with acting():
            owed.update(**fields)
            announce(BotsFailed(SERVER, match))


def _play_whole_match(seen: Match) -> None:
    levels = list(bots_at(seen).values())
    # The thinking is done before any lock is taken.
    before = record_of(seen)
    record = replace(play_rest(before, levels, seen.random_seed), random_seed=None)
    if seen.last_round is not None and len(record.rounds) > seen.last_round:
        record = replace(record, rounds=record.rounds[: seen.last_round], ending=Ending(time_called=True))
    result = judge(record)
    with changing(SERVER, seen) as match:
        if match.version == seen.version:
            add_rounds(
                SERVER, match, result.record.rounds[len(before.rounds) :], first=len(before.rounds) + 1
            )
            match.bot_error = ""
            store_result(SERVER, match, result)
            announce(PlayedByBots(SERVER, match))
