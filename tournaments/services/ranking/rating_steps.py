"""Keeping a club's stored ratings up with its results, by working forward from the first changed match.

The worker stores the steps, a few heats at a time. A reader who comes before it works out the same missing
steps in memory, so a rating is never behind a result, and never holds one that has been hidden.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from functools import cache
from itertools import groupby
from operator import attrgetter
from typing import Any, NamedTuple

from django.db.models import Count, Exists, F, Max, OuterRef, Q, QuerySet, Subquery, Sum

from games.registry import all_games
from scoring.ratings import Rating, rate
from tournaments.models import Club, Heat, Ladder, Match, Player, RatingStep, Seat, Tournament
from tournaments.models.bulk import insert_rows
from tournaments.names import name_key
from tournaments.services.base import queue
from tournaments.services.base.locks import snapshot
from tournaments.services.base.steps import short_step
from tournaments.services.base.visibility import rated_tournaments

# In one turn of the worker, though never less than a whole heat.
MATCHES_AT_ONCE = 400
# The most that one turn deletes.
STEPS_AT_ONCE = 10_000


class Moment(NamedTuple):
    """A heat's place in the order of play. It goes by publication, so that a correction reorders nothing."""

    at: datetime
    heat: int

    def onwards(self, at: str = "played_at", heat: str = "heat") -> Q:
        return Q(**{f"{at}__gte": self.at}) & (Q(**{f"{at}__gt": self.at}) | Q(**{f"{heat}__gte": self.heat}))


@dataclass
class Backlog:
    """What a ladder lacks: some matches of one heat, and every match from a later moment on."""

    ladder: Ladder
    revisions: dict[str, str]
    matches: list[int] = field(default_factory=list)
    since: Moment | None = None

    @property
    def start(self) -> Moment | None:
        """The first heat of which anything is lacking."""
        return self.since._replace(heat=self.since.heat - 1) if self.since and self.matches else self.since

    @property
    def outdated(self) -> Q:
        """Finds the stored steps that no longer hold."""
        return Q(match__in=self.matches) | self.since.onwards() if self.since else Q(pk=None)

    def sound_steps(self) -> QuerySet[RatingStep]:
        return RatingStep.objects.filter(ladder=self.ladder.pk or 0).exclude(self.outdated)

    def owed(self, until: Moment | None = None) -> QuerySet[Match]:
        """The matches whose steps are lacking, in order of play."""
        if self.since is None:
            return Match.objects.none()
        later = Heat.objects.filter(
            self.since.onwards("published_at", "pk"), tournament__in=_sources(self.ladder)
        )
        if until:
            later = later.exclude(until.onwards("published_at", "pk"))
        owed = Q(pk__in=self.matches) | Q(heat__in=list(later.values_list("pk", flat=True)))
        return _counting(self.ladder).filter(owed).order_by("heat__published_at", "heat_id", "table")


def ladder_of(club_id: int, *, public: bool) -> Ladder:
    """The club's ladder, or an empty and unsaved one if the worker has not made it yet."""
    stored = Ladder.objects.filter(club=club_id, public=public).first()
    return stored or Ladder(club_id=club_id, public=public)


def revisions_for(ladder: Ladder) -> dict[str, str]:
    """What `Ladder.rated` would be if the ladder were up to date."""
    sources = _sources(ladder).order_by()
    return {str(pk): f"{uid}:{at}" for pk, uid, at in sources.values_list("pk", "uid", "revision__standings")}


def backlog_of(ladder: Ladder, revisions: dict[str, str]) -> Backlog:
    """What the ladder lacks at these revisions. Call it, and use what it gives, within one `snapshot`."""
    backlog = Backlog(ladder, revisions)
    if ladder.resume_at:
        backlog.since = Moment(ladder.resume_at, ladder.resume_heat)
    revised = [int(pk) for pk in {*revisions, *ladder.rated} if revisions.get(pk) != ladder.rated.get(pk)]
    if revised and (changed := [(Moment(at, heat), pk) for at, heat, pk in _changes(ladder, revised)]):
        first = min(moment for moment, _ in changed)
        if backlog.since is None or first < backlog.since:
            # Nobody plays twice in a heat, so the rest of that heat stands.
            backlog.matches = [match for moment, match in changed if moment == first]
            backlog.since = first._replace(heat=first.heat + 1)
    return backlog


def work_forward(backlog: Backlog, *, until: Moment | None = None) -> list[RatingStep]:
    """The steps that the ladder lacks, unsaved and in order of play."""
    names = ("pk", "version", "tournament", "heat", "heat__published_at", "game", "options")
    in_order = list(backlog.owed(until).values_list(*names))
    seats = _people().filter(match__in=[pk for pk, *_ in in_order])
    tables = defaultdict(list)
    for match, player, place in seats.order_by("number").values_list("match", "entrant__player", "place"):
        tables[match].append((player, place or 0))
    players = Player.objects.filter(pk__in={player for table in tables.values() for player, _ in table})

    @cache
    def ratings_in(game: str, title_key: str) -> dict[int, Rating]:
        return {
            step.player_id: rating_after(step) for step in latest_steps(backlog, players, game, title_key)
        }

    steps, games = [], {game.slug: game for game in all_games()}
    for pk, version, tournament, heat, at, game, options in in_order:
        # A game that has been uninstalled must not stop the others' ratings.
        title = games[game].title_for(options) if game in games else ""
        common: dict[str, Any] = {"game": game, "title": title, "title_key": name_key(title), "played_at": at}
        common |= {"tournament": tournament, "heat": heat, "match": pk, "match_version": version}
        known = ratings_in(game, common["title_key"])
        before = {player: known[player] for player, _ in tables[pk] if player in known}
        for player, after in rate([(pk, tables[pk])], before).items():
            if after.history:
                known[player] = after._replace(history=())
                figures = {
                    "mu": after.mu,
                    "sigma": after.sigma,
                    "shown": after.shown,
                    "matches": after.matches,
                }
                steps.append(RatingStep(player_id=player, **common, **figures))
    return steps


def latest_steps(
    backlog: Backlog, players: QuerySet[Player], game: str, title_key: str
) -> QuerySet[RatingStep]:
    """Each player's last sound step in a game. A player's steps are always stored in order of play."""
    own = backlog.sound_steps().filter(player=OuterRef("pk"), game=game, title_key=title_key).order_by("-pk")
    # As one query, this can take PostgreSQL seconds while the table's statistics are out of date.
    return RatingStep.objects.filter(
        pk__in=list(players.values_list(Subquery(own.values("pk")[:1]), flat=True))
    )


def rating_after(step: RatingStep, history: Sequence[RatingStep] = ()) -> Rating:
    return Rating(
        step.mu, step.sigma, step.shown, step.matches, tuple(map(attrgetter("match", "shown"), history))
    )


def store_ratings(club_id: int) -> None:
    """The worker's part. It stores some of what is owed, and asks for another turn if there is more."""
    done = [_store_some(club_id, public=public) for public in (True, False)]
    if not all(done):
        queue.send("rate_club", [club_id], patient=True)


def clubs_behind() -> list[int]:
    """For the sweep: the clubs in which something has changed since their ratings were stored."""
    stored = defaultdict(list)
    for club, checksum in Ladder.objects.values_list("club", "checksum"):
        stored[club].append(checksum)
    return [
        club for club, checksum in _checksums(Club.objects.all()).items() if stored[club] != [checksum] * 2
    ]


def _store_some(club_id: int, *, public: bool) -> bool:
    """Store a batch of the steps that a ladder lacks, and say whether it is now up to date."""
    if not Club.objects.filter(pk=club_id).exists():
        return True
    Ladder.objects.get_or_create(club_id=club_id, public=public)
    with snapshot():
        ladder, checksum = (
            ladder_of(club_id, public=public),
            _checksums(Club.objects.filter(pk=club_id))[club_id],
        )
        if ladder.checksum == checksum:
            return True
        backlog = backlog_of(ladder, revisions_for(ladder))
        until = _stopping_place(backlog)
        outdated = ladder.steps.filter(backlog.outdated)
        replaced = outdated.exclude(until.onwards()) if until else outdated
        going = list(replaced.values_list("pk", flat=True)[:STEPS_AT_ONCE])
        if len(going) == STEPS_AT_ONCE:
            # A large tournament has been hidden or deleted. This turn only clears some of its steps away.
            until, steps = backlog.start, []
        else:
            steps = work_forward(backlog, until=until)
    with short_step():
        if not Ladder.objects.filter(pk=ladder.pk, version=ladder.version).update(
            version=F("version") + 1,
            rated=backlog.revisions,
            resume_at=until.at if until else None,
            resume_heat=until.heat if until else 0,
            checksum="" if until else checksum,
        ):
            # Another worker was quicker, and will go on.
            return True
        RatingStep.objects.filter(pk__in=going).delete()
        # A player may have been merged away since the snapshot. Their matches have then changed again.
        players = set(ladder.club.players.values_list("pk", flat=True)) if steps else set()
        for step in steps:
            step.ladder_id = ladder.pk
        insert_rows(step for step in steps if step.player_id in players)
    return until is None


def _stopping_place(backlog: Backlog) -> Moment | None:
    """The first heat that is left for the next turn."""
    rows = backlog.owed().values_list("heat__published_at", "heat")
    heats = groupby(Moment(at, heat) for at, heat in rows if at)
    taken = 0
    for moment, matches in heats:
        if taken >= MATCHES_AT_ONCE:
            return moment
        taken += len(list(matches))
    return None


def _changes(ladder: Ladder, revised: Sequence[int]) -> Iterator[tuple[Any, int, int]]:
    """In these tournaments, each match that lacks its steps or has outdated ones, after its moment."""
    steps = RatingStep.objects.filter(ladder=ladder.pk or 0)
    own_steps = steps.filter(
        tournament=OuterRef("tournament"), match=OuterRef("pk"), match_version=OuterRef("version")
    )
    people = _people().filter(match=OuterRef("pk")).order_by().values("match").annotate(count=Count("pk"))
    unrated = _counting(ladder).filter(
        ~Exists(own_steps), Exists(people.filter(count__gte=2)), tournament__in=revised
    )
    own_match = _counting(ladder).filter(
        pk=OuterRef("match"), version=OuterRef("match_version"), tournament__in=revised
    )
    orphaned = steps.filter(~Exists(own_match), tournament__in=revised)
    yield from unrated.order_by().values_list("heat__published_at", "heat", "pk")
    yield from orphaned.values_list("played_at", "heat", "match").distinct()


def _sources(ladder: Ladder) -> QuerySet[Tournament]:
    return rated_tournaments(ladder.club_id, public=ladder.public)


def _counting(ladder: Ladder) -> QuerySet[Match]:
    return Match.objects.confirmed().filter(tournament__in=_sources(ladder))


def _people() -> QuerySet[Seat]:
    return Seat.objects.filter(entrant__player__isnull=False, forfeited=False)


def _checksums(clubs: QuerySet[Club]) -> dict[int, str]:
    """By club, a text that changes whenever its standings or its list of tournaments do.

    Revisions and ids only grow, so any such change moves the count, the highest id or the sum.
    """
    sums = (
        clubs.order_by()
        .values_list("pk")
        .annotate(Count("tournaments"), Max("tournaments"), Sum("tournaments__revision__standings"))
    )
    return {club: ":".join(map(str, figures)) for club, *figures in sums}
