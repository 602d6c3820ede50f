"""Which changes are news to webhooks and mail, and the rows that they leave in the outbox."""

from collections.abc import Sequence

from django.conf import settings

from tournaments.models import News
from tournaments.services.base import queue
from tournaments.services.base.changes import clubs, heats, imports, matches
from tournaments.services.base.changes.change import Change

Topic = News.Topic

# Never saved. It silences its whole action, since all that an archive holds is old news.
FROM_AN_ARCHIVE = "archive"

# Each of these advances a revision, and webhooks are looked for in that same statement.
TOPICS: dict[type[Change], str] = {
    clubs.TournamentImported: FROM_AN_ARCHIVE,
    heats.HeatPublished: Topic.HEAT_PUBLISHED,
    heats.HeatTakenBack: Topic.HEAT_TAKEN_BACK,
    heats.SeatsSwapped: Topic.HEAT_RESEATED,
    heats.SeatAdded: Topic.HEAT_RESEATED,
    heats.SeatReplaced: Topic.HEAT_RESEATED,
    heats.TableOpened: Topic.HEAT_RESEATED,
    heats.TableTakenAway: Topic.HEAT_RESEATED,
    heats.ByesGiven: Topic.HEAT_RESEATED,
    heats.MatchReseated: Topic.HEAT_RESEATED,
    heats.MatchRemoved: Topic.HEAT_RESEATED,
    heats.TournamentFinished: Topic.TOURNAMENT_FINISHED,
    heats.TournamentReopened: Topic.TOURNAMENT_REOPENED,
    matches.ResultCounted: Topic.MATCH_CONFIRMED,
    matches.ResultUncounted: Topic.MATCH_REOPENED,
    imports.ResultImported: Topic.RESULTS_IMPORTED,
}
OF_THE_WHOLE = (Topic.TOURNAMENT_FINISHED, Topic.TOURNAMENT_REOPENED)
MAILED = (Topic.HEAT_PUBLISHED, Topic.HEAT_RESEATED, Topic.TURN)


def news_of(change: Change) -> News | None:
    """The unsaved outbox row for a change, or None if it is no news. Nothing in a quick match is."""
    topic = Topic.TURN if _may_pass_the_turn(change) else TOPICS.get(type(change))
    if topic is None or (tournament := change.tournament) is None or tournament.is_quick:
        return None
    news, match = News(tournament_id=tournament.pk, topic=topic), change.match
    if match is None:
        news.heat = getattr(change, "heat", None)
    elif topic == Topic.HEAT_RESEATED:
        news.heat = match.heat.number
    else:
        news.match = match.pk
    return news


def leave(news: Sequence[News], *, webhooks: bool) -> None:
    """Save what anyone subscribes to, of one action's news about one tournament."""
    if any(each.topic == FROM_AN_ARCHIVE for each in news):
        return
    if imported := [each for each in news if each.topic == Topic.RESULTS_IMPORTED]:
        # A sheet may publish and confirm a season's worth of tables that were played long ago.
        news = imported[:1] + [each for each in news if each.topic in OF_THE_WHOLE]
    last = {(each.topic, each.heat, each.match): each for each in news}
    rows = [
        each
        for each in news
        if each is last[each.topic, each.heat, each.match]
        and (webhooks or (settings.MAIL_IS_SET and each.topic in MAILED))
    ]
    if rows:
        News.objects.bulk_create(rows)
        queue.send("read_outbox", [rows[0].tournament_id])


def _may_pass_the_turn(change: Change) -> bool:
    """Whether the change may call for a "your turn" email.

    Only the worker's changes count: it looks at an online table after every move, so a player's own request
    need leave nothing in the outbox.
    """
    if not (settings.MAIL_IS_SET and isinstance(change, matches.RoundInPlayChanged)):
        return False
    return change.actor.is_server and change.match is not None and change.match.heat.stage.is_slow
