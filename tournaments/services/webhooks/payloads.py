"""What a webhook is told.

The facts are stored as the outbox is read, with people by id. Names, and whether the receiver may see the
facts at all, are settled as each request is made. So no stored message outlives a renaming or an
anonymising, and none gives away a tournament that has been hidden since.
"""

from collections.abc import Sequence
from fractions import Fraction

from django.conf import settings

from games.jsontypes import Json
from tournaments.models import Delivery, Heat, Match, MergedEntry, News, Seat, SitOut, Tournament, Webhook
from tournaments.services.base.actors import PUBLIC, SERVER, Actor
from tournaments.services.base.visibility import listed_tournaments, may_see_standings
from tournaments.services.ranking.standings import standings_of

Topic = News.Topic

TYPES = [topic.value for topic in Topic if topic != Topic.TURN]


def deliveries_for(tournament: Tournament, news: Sequence[News]) -> list[Delivery]:
    """The unsaved deliveries that this news calls for: one for each webhook that wants each item."""
    listening = Webhook.objects.filter(club=tournament.club_id, paused="")
    webhooks = [each for each in listening if _may_see(each, tournament)]
    deliveries = []
    for item in news:
        takers = [each for each in webhooks if item.topic in (each.types or TYPES)]
        if takers and (data := _facts(tournament, item)) is not None:
            deliveries += [
                Delivery(webhook=each, tournament=tournament, type=item.topic, data=data, at=item.at)
                for each in takers
            ]
    return deliveries


def payload_of(delivery: Delivery) -> Json | None:
    """The body in the standard format, or None if the receiver may no longer see it."""
    webhook, tournament = delivery.webhook, delivery.tournament
    data: Json = {"club": {"id": webhook.club_id, "name": webhook.club.name}}
    if tournament:
        if not _may_see(webhook, tournament):
            return None
        url = settings.PUBLIC_URL + tournament.get_absolute_url()
        data["tournament"] = {"slug": tournament.slug, "name": tournament.name, "url": url}
        data |= delivery.data
        if "standings" in data and not may_see_standings(_reader(webhook), tournament):
            data["standings"] = None
        data = _named(data, _names(webhook, tournament, _people_in(data)))
    return {"type": delivery.type, "timestamp": delivery.at.isoformat(), "data": data}


def _reader(webhook: Webhook) -> Actor:
    return SERVER if webhook.private else PUBLIC


def _may_see(webhook: Webhook, tournament: Tournament) -> bool:
    return listed_tournaments(_reader(webhook)).filter(pk=tournament.pk, club=webhook.club_id).exists()


def _facts(tournament: Tournament, news: News) -> Json | None:
    """A message's data, without names.

    None for what was done to a draft, or has been undone already. The undoing is news of its own.
    """
    match news.topic:
        case Topic.HEAT_PUBLISHED | Topic.HEAT_RESEATED:
            heat = tournament.heats.shown().filter(number=news.heat or 0, published_at__lte=news.at).first()
            return _seating(heat) if heat else None
        case Topic.HEAT_TAKEN_BACK:
            return {"heat": news.heat}
        case Topic.MATCH_CONFIRMED:
            match = Match.objects.whole().shown().confirmed().filter(pk=news.match or 0).first()
            return {"heat": match.heat.number, **_table(match, results=True)} if match else None
        case Topic.MATCH_REOPENED:
            match = Match.objects.whole().shown().filter(pk=news.match or 0).first()
            return {"heat": match.heat.number, **_table(match)} if match else None
        case Topic.TOURNAMENT_FINISHED:
            if not (standings := standings_of(tournament)).final:
                return None
            rows = (row for row in standings.rows if row.is_listed)
            return {
                "standings": [
                    {"rank": row.rank, "entrant": row.entrant, "points": _number(row.points)} for row in rows
                ]
            }
    return {}


def _seating(heat: Heat) -> Json:
    byes = heat.sit_outs.filter(kind=SitOut.Kind.BYE).values_list("entrant", flat=True)
    return {
        "heat": heat.number,
        "tables": [_table(match) for match in Match.objects.whole().filter(heat=heat)],
        "byes": [{"entrant": entrant} for entrant in byes],
    }


def _table(match: Match, *, results: bool = False) -> Json:
    seats = [
        {"seat": seat.number, "entrant": seat.entrant_id, "bot": seat.bot or None}
        | (_result(seat) if results else {})
        for seat in match.seats.all()
    ]
    return {"match": match.pk, "table": match.table, "game": match.game, "seats": seats} | (
        {"version": match.version} if results else {}
    )


def _result(seat: Seat) -> Json:
    score = _number(Fraction(seat.score)) if seat.score else None
    return {"place": seat.place, "score": score, "forfeited": seat.forfeited}


def _number(number: Fraction) -> float:
    return int(number) if number.denominator == 1 else float(number)


def _people_in(data: Json) -> set[int]:
    found = {data["entrant"]} if data.get("entrant") else set()
    rows = (row for value in data.values() if isinstance(value, list) for row in value)
    return found.union(*map(_people_in, rows))


def _names(webhook: Webhook, tournament: Tournament, ids: set[int]) -> dict[int, str]:
    entrants = tournament.entrants.all()
    merged = dict(MergedEntry.objects.filter(entrant__tournament=tournament).values_list("pk", "entrant"))
    people = entrants.in_bulk([*ids, *merged.values()])
    names = {pk: each.whole_name if webhook.private else each.name for pk, each in people.items()}
    return names | {former: names[kept] for former, kept in merged.items() if kept in names}


def _named(data: Json, names: dict[int, str]) -> Json:
    """The data with each entrant's name added. A house bot has none, nor has someone who was removed."""
    named = {
        key: [_named(row, names) for row in value] if isinstance(value, list) else value
        for key, value in data.items()
    }
    return named | {"name": names.get(data["entrant"])} if "entrant" in data else named
