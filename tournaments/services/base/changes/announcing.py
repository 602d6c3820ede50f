"""The transaction of one action, and what follows from the changes that are announced in it."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import fields
from typing import NamedTuple

from django.db import connection, transaction
from django.db.models import F

from tournaments.models import AuditEntry, Entrant, Mention, News, Player, Revision
from tournaments.models.bulk import insert_rows
from tournaments.services.base.changes.change import Change, Touches
from tournaments.services.base.changes.outbox import leave, news_of
from tournaments.services.base.notices import notify
from tournaments.services.base.text import read_reason

_COMMON_FIELDS = {field.name for field in fields(Change)}


class Notice(NamedTuple):
    """What a change means to one tournament's readers. Only ids, because its subject may be deleted next."""

    tournament: int
    match: int | None
    touches: Touches
    news: News | None


_notices: ContextVar[list[Notice] | None] = ContextVar("notices", default=None)


@contextmanager
def acting() -> Iterator[None]:
    """One action's transaction. Inside another action it is a savepoint, and part of that action.

    The revisions advance once, as the outermost action ends. Their rows come last in the lock order, so a
    service may announce a change and go on to lock more matches.
    """
    outer, own = _notices.get(), list[Notice]()
    token = _notices.set(own)
    try:
        with transaction.atomic():
            yield
            if outer is None:
                _advance_revisions(own)
    finally:
        _notices.reset(token)
    if outer is not None:
        outer += own


@contextmanager
def rehearsing() -> Iterator[None]:
    """An action that is undone as it ends, so that a preview can show exactly what it would do."""
    token = _notices.set([])
    try:
        with transaction.atomic():
            yield
            transaction.set_rollback(True)
    finally:
        _notices.reset(token)


def announce(*changes: Change) -> None:
    """Write each change's history entry, advance its kind's revisions, and tell streams and the outbox."""
    notices = _notices.get()
    if notices is None:
        raise RuntimeError("A change can only be announced inside `acting()`.")
    _write_history([change for change in changes if change.sentence])
    for change in changes:
        match = change.match.pk if change.match else None
        news = news_of(change)
        notices += (Notice(each, match, change.touches, news) for each in change.tournament_ids())


def _advance_revisions(notices: Sequence[Notice]) -> None:
    touched: dict[int, Touches] = defaultdict(lambda: Touches.NOTHING)
    for notice in notices:
        touched[notice.tournament] |= notice.touches
    if any(touched.values()) and connection.vendor == "postgresql":
        # Checking a foreign key locks the row that it names. Left until the commit, those locks would come
        # after the revision's, and deadlock with an action that deletes such a row or changes its address.
        connection.check_constraints()
    for tournament, touches in sorted(touched.items()):
        news = [each.news for each in notices if each.news and each.tournament == tournament]
        for_webhooks = bool(touches) and _advance(tournament, touches, has_news=bool(news))
        # After the revision's lock, so that a tournament's news is numbered in the order of its commits.
        leave(news, webhooks=for_webhooks)
        notify(tournament)


def _advance(tournament: int, touches: Touches, *, has_news: bool) -> bool:
    """Advance the tournament's revisions, and say whether there is news that a webhook may want."""
    if has_news and _advance_unless_hooked(tournament, touches):
        return False
    Revision.objects.filter(pk=tournament).update(
        standings=F("standings") + int(Touches.STANDINGS in touches),
        seating=F("seating") + int(Touches.SEATING in touches),
    )
    return has_news


def _advance_unless_hooked(tournament: int, touches: Touches) -> bool:
    """Advance the revisions only if the club has no active webhook, and say whether they advanced.

    Most clubs have none, and this one statement spares their writes a query to find that out.
    """
    with connection.cursor() as cursor:
        cursor.execute(
            "UPDATE tournaments_revision SET standings = standings + %s, seating = seating + %s"
            " WHERE tournament_id = %s AND NOT EXISTS (SELECT 1 FROM tournaments_webhook w"
            " JOIN tournaments_tournament t ON t.club_id = w.club_id WHERE t.id = %s AND w.paused = '')",
            [int(Touches.STANDINGS in touches), int(Touches.SEATING in touches), tournament, tournament],
        )
        return bool(cursor.rowcount)


def _write_history(changes: Sequence[Change]) -> None:
    written = [_entry_for(change) for change in changes]
    if mentions := [mention for _, own in written for mention in own]:
        AuditEntry.objects.bulk_create(entry for entry, _ in written)
        Mention.objects.bulk_create(mentions)
    else:
        insert_rows(entry for entry, _ in written)


def _entry_for(change: Change) -> tuple[AuditEntry, list[Mention]]:
    actor, match, tournament = change.actor, change.match, change.tournament
    entry = AuditEntry(
        club_id=tournament.club_id if tournament else change.subject.pk,
        tournament=tournament,
        match=match,
        user=actor.user,
        entrant=actor.entrant,
        actor_name="" if actor.entrant else actor.name,
        action=change.action,
        reason=read_reason(change.reason),
        # Kept by number, because the match may be deleted.
        data={"heat": match.heat.number, "table": match.table} if match else {},
    )
    mentions = []
    for name in (field.name for field in fields(change) if field.name not in _COMMON_FIELDS):
        value = getattr(change, name)
        people = value if isinstance(value, list) else [value]
        if people and isinstance(people[0], Entrant | Player):
            mentions += [Mention.of(person, entry=entry, role=name) for person in people]
        else:
            entry.data[name] = value
    return entry, mentions
