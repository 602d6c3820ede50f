"""A heat's clock, and extra time for one table. The clock only informs: an organiser calls time."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta

from django.db.models import F
from django.utils import timezone
from django.utils.translation import gettext as _

from tournaments.limits import MAX_MINUTES
from tournaments.models import Heat, Match, Playing
from tournaments.services.base.actors import Actor, require_organiser
from tournaments.services.base.changes import announce
from tournaments.services.base.changes.heats import ClockAction, ClockSet
from tournaments.services.base.changes.matches import TimeAdded
from tournaments.services.base.errors import Conflict, Invalid
from tournaments.services.base.locks import lock_matches, organising, reread
from tournaments.services.matches.match_transaction import changing
from tournaments.wording import grouped


def suited_minutes(heat: Heat) -> int:
    """The stage's own, or else as long as the heat's longest game takes."""
    games = map(Playing._make, heat.matches.order_by().values_list("game", "options").distinct())
    return heat.stage.minutes or max((each.minutes for each in games), default=heat.playing.minutes)


def start_clock(*, actor: Actor, heat: Heat, minutes: int | None = None) -> Heat:
    """Start the clock afresh."""
    minutes = suited_minutes(heat) if minutes is None else minutes
    with _setting(actor, heat, "started", minutes) as heat:
        heat.deadline = timezone.now() + _span(minutes)
        _end_pause(heat)
    return heat


def pause_clock(*, actor: Actor, heat: Heat) -> Heat:
    """Stop the heat's clock, and with it the move clocks of its online tables."""
    with _setting(actor, heat, "paused") as heat:
        if heat.deadline is None:
            raise _not_started()
        heat.paused_at = heat.paused_at or timezone.now()
    return heat


def resume_clock(*, actor: Actor, heat: Heat) -> Heat:
    with _setting(actor, heat, "resumed") as heat:
        if heat.deadline is None:
            raise _not_started()
        heat.deadline += _end_pause(heat)
    return heat


def extend_clock(*, actor: Actor, heat: Heat, minutes: int) -> Heat:
    """More time for every table."""
    with _setting(actor, heat, "extended", minutes) as heat:
        if heat.deadline is None:
            raise _not_started()
        heat.deadline = max(heat.deadline, heat.paused_at or timezone.now()) + _span(minutes)
    return heat


def add_time(*, actor: Actor, match: Match, minutes: int) -> Match:
    """More time for one table, counted from now if its time is already up."""
    with changing(actor, match) as match:
        require_organiser(actor, match.tournament.club_id)
        if match.deadline is None:
            raise _not_started()
        overrun = max((match.heat.paused_at or timezone.now()) - match.deadline, timedelta())
        match.extra_seconds += int((overrun + _span(minutes)).total_seconds())
        match.save(update_fields=["extra_seconds"])
        announce(TimeAdded(actor, match, minutes))
    return match


@contextmanager
def _setting(actor: Actor, heat: Heat, how: ClockAction, minutes: int = 0) -> Iterator[Heat]:
    with organising(actor, heat.tournament_id) as tournament:
        heat = reread(heat)
        if heat.status != Heat.Status.PUBLISHED:
            raise Conflict(
                "not_published",
                _("%(heat)s is %(status)s, so it has no clock.")
                % {"heat": heat, "status": heat.get_status_display().lower()},
            )
        yield heat
        heat.save(update_fields=["deadline", "paused_at"])
        announce(ClockSet(actor, tournament, heat.number, how, minutes))


def _end_pause(heat: Heat) -> timedelta:
    """Give the online tables' move clocks back the time for which they stood still, and return it."""
    if heat.paused_at is None:
        return timedelta()
    online = heat.matches.filter(dealt=True, finished=False)
    lock_matches(online)
    pause, heat.paused_at = timezone.now() - heat.paused_at, None
    timed = online.filter(move_deadline__isnull=False)
    timed.update(move_deadline=F("move_deadline") + pause)
    # The worker's sweep looks at a table again when this time comes.
    timed.filter(bots_due_at=None, bot_error="").update(bots_due_at=F("move_deadline"))
    return pause


def _span(minutes: int) -> timedelta:
    if not 1 <= minutes <= MAX_MINUTES:
        raise Invalid(
            "minutes", _("Give from 1 to %(most)s minutes.") % {"most": grouped(MAX_MINUTES)}, field="minutes"
        )
    return timedelta(minutes=minutes)


def _not_started() -> Conflict:
    return Conflict("clock_not_started", _("The heat's clock has not been started."))
