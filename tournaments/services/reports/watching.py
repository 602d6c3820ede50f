"""What a stream can follow in a tournament, who may follow it, and how each of those things stands now.

Nothing here is told of a change. It reads the present state, and whoever calls it compares that with the
last, so a notice that is lost delays the news and never loses it.
"""

import re
from collections import defaultdict
from collections.abc import Callable, Collection, Hashable, Mapping, Sequence
from enum import StrEnum
from typing import NamedTuple, TypeAlias
from uuid import UUID

from django.db.models import Exists, F, OuterRef, Q
from django.utils.translation import gettext as _

from tournaments.models import Entrant, Match, Night, Season, Seat, Tournament
from tournaments.models.match import MatchQuerySet
from tournaments.services.base.actors import Actor, require_organiser
from tournaments.services.base.errors import Forbidden, Invalid, NotFound
from tournaments.services.base.locks import snapshot
from tournaments.services.base.season_revisions import season_revision

MOST_TOPICS = 8
TOPIC = re.compile(r"(standings|seating|tables)|(match|entrant):([0-9]{1,15})")
IS_A_NIGHT = Q(series__isnull=False) | Exists(Night.objects.filter(tournament=OuterRef("pk")))


class Kind(StrEnum):
    STANDINGS = "standings"
    SEATING = "seating"
    TABLES = "tables"
    MATCH = "match"
    ENTRANT = "entrant"


class Topic(NamedTuple):
    kind: Kind
    id: int = 0


class Mark(NamedTuple):
    """How a topic stands. Only `told` goes to the reader; the rest is there to be compared."""

    told: Mapping[str, int | None]
    revision: object = None
    # Other people's results, which move an entrant's rank.
    leisurely: object = None


class SeasonId(NamedTuple):
    pk: int


# What a stream is about: a tournament, by its id, or a season.
Subject: TypeAlias = int | SeasonId


class Watch(NamedTuple):
    """What one reader follows, and what their right to it rests on."""

    subject: Subject
    uid: UUID
    topics: tuple[Topic, ...]
    needs_public: bool
    # An entrant's id, and the generation of the link that they hold.
    link: tuple[int, int] | None
    # Whether any other token or session still does what it did. Equal ones are asked only once.
    proof: Callable[[], bool] | None


class Field(NamedTuple):
    """The entrants at one revision. Most writes are rounds, which change none of this."""

    revision: Hashable
    # Each entrant's id with the generation of their link.
    links: Collection[tuple[int, int]]
    statuses: Mapping[int, str]
    # The matches that each entrant has still to finish.
    matches: Mapping[int | None, Sequence[int]]


class Sight(NamedTuple):
    """A tournament or a season at one moment."""

    uid: UUID | None
    public: bool
    field: Field | None
    marks: Mapping[Topic, Mark]
    # A season's tournaments, a notice of which is news for it too.
    nights: Collection[int] = ()

    def admits(self, watch: Watch) -> bool:
        if self.uid != watch.uid or (watch.needs_public and not self.public):
            return False
        return watch.link is None or (self.field is not None and watch.link in self.field.links)

    def admits_the_same_as(self, other: "Sight") -> bool:
        return (self.uid, self.public) == (other.uid, other.public) and self.field is other.field


def read_topics(text: str) -> tuple[Topic, ...]:
    found = [TOPIC.fullmatch(each.strip()) for each in text.split(",")]
    topics = [Topic(Kind(parts[1] or parts[2]), int(parts[3] or 0)) for parts in found if parts]
    if len(topics) < len(found) or len(topics) > MOST_TOPICS:
        message = _(
            "Name up to %(most)s of standings, seating, tables, match:ID and entrant:ID, with "
            "commas between them."
        ) % {"most": MOST_TOPICS}
        raise Invalid("bad_watch", message, field="watch")
    return tuple(dict.fromkeys(topics))


def begin_watch(
    *, actor: Actor, tournament: Tournament, topics: tuple[Topic, ...], proof: Callable[[], bool] | None
) -> Watch:
    """Begin to follow a tournament that the actor can see. Refuses a topic that is not theirs to follow."""
    organiser = actor.organises(tournament.club_id)
    own = actor.entrant if actor.entrant and actor.entrant.tournament_id == tournament.pk else None
    for kind, pk in topics:
        if kind == Kind.TABLES:
            require_organiser(actor, tournament.club_id)
        elif kind == Kind.MATCH and not Match.objects.shown().filter(tournament=tournament, pk=pk).exists():
            raise NotFound("not_found", _("There is no such match."), field="watch")
        elif kind == Kind.ENTRANT and not (own and own.pk == pk):
            if not organiser:
                raise Forbidden("not_yours", _("Only an entrant and the organisers can follow that entrant."))
            if not tournament.entrants.filter(pk=pk).exists():
                raise NotFound("not_found", _("There is no such entrant."), field="watch")
    if own:
        return Watch(tournament.pk, tournament.uid, topics, False, (own.pk, own.token_generation), None)
    return Watch(tournament.pk, tournament.uid, topics, not organiser, None, proof)


def watch_season(season: Season) -> Watch:
    """Begin to follow a season, as the public sees it, whoever asks."""
    return Watch(SeasonId(season.pk), season.uid, (Topic(Kind.STANDINGS),), True, None, None)


def look(
    subject: Subject, topics: Collection[Topic], *, links: bool = False, before: Sight | None = None
) -> Sight:
    """How these topics stand now, in at most seven queries however many readers follow them.

    `links` asks which entrants' links still work. What cannot have changed since `before` is not read again.
    """
    if isinstance(subject, SeasonId):
        now = season_revision(pk=subject.pk)
        return Sight(now.uid, now.public, None, {Topic(Kind.STANDINGS): Mark({}, now.shown)}, now.tournaments)
    tournament_id = subject
    ids: dict[Kind, list[int]] = {kind: [] for kind in Kind}
    for kind, pk in topics:
        ids[kind].append(pk)
    with snapshot():
        columns = "uid", "public", "state", "club__name", "revision__standings", "revision__seating"
        found = Tournament.objects.filter(pk=tournament_id).values_list(*columns, IS_A_NIGHT).first()
        if found is None:
            return Sight(None, False, None, {})
        uid, public, state, club, standings, seating, is_a_night = found
        matches = Match.objects.filter(tournament=tournament_id).order_by()
        in_play = (
            _versions(matches.open()) if ids[Kind.MATCH] or ids[Kind.ENTRANT] or ids[Kind.TABLES] else {}
        )
        settled = [pk for pk in ids[Kind.MATCH] if pk not in in_play]
        versions = in_play | (_versions(matches.shown().filter(pk__in=settled)) if settled else {})
        # A table may call after its result has counted.
        calls = list(matches.calling().values_list("pk", "called_at")) if ids[Kind.TABLES] else []
        field = before.field if before and before.field and before.field.revision == found else None
        if field is None and (links or ids[Kind.ENTRANT]):
            field = _read_field(tournament_id, found)
        later = _later_entries(tournament_id) if is_a_night and ids[Kind.ENTRANT] else {}

    marks = {
        Topic(Kind.STANDINGS): Mark({"revision": standings}),
        Topic(Kind.SEATING): Mark({"revision": seating}, club),
        Topic(Kind.TABLES): Mark({}, (standings, seating, in_play, calls)),
    }
    for pk in ids[Kind.MATCH]:
        version, rest = versions.get(pk, (None, None))
        marks[Topic(Kind.MATCH, pk)] = Mark({"id": pk, "version": version}, (seating, rest))
    if field:
        for pk in ids[Kind.ENTRANT]:
            playing = {match: in_play.get(match) for match in field.matches.get(pk, ())}
            own = state, seating, field.statuses.get(pk), playing, later.get(pk)
            marks[Topic(Kind.ENTRANT, pk)] = Mark({"id": pk}, own, standings)
    return Sight(uid, public, field, marks)


def _read_field(tournament_id: int, revision: Hashable) -> Field:
    entrants = Entrant.objects.filter(tournament=tournament_id).order_by()
    people = list(entrants.values_list("pk", "token_generation", "status"))
    seats = Seat.objects.filter(match__in=Match.objects.filter(tournament=tournament_id).open()).order_by()
    matches: defaultdict[int | None, list[int]] = defaultdict(list)
    for entrant, match in seats.values_list("entrant_id", "match_id"):
        matches[entrant].append(match)
    return Field(revision, {row[:2] for row in people}, {pk: status for pk, _, status in people}, matches)


def _later_entries(tournament_id: int) -> dict[int, set[Hashable]]:
    """By entrant, their player's later entries that are not over, one of which their page may offer."""
    entries = Entrant.objects.filter(
        tournament=tournament_id,
        player__entries__gt=F("pk"),
        player__entries__tournament__state__in=(Tournament.State.OPEN, Tournament.State.RUNNING),
    )
    shown = (f"player__entries__tournament__{name}" for name in ("id", "state", "name", "date"))
    later = defaultdict[int, set[Hashable]](set)
    for pk, *night in entries.order_by().values_list("pk", *shown):
        later[pk].add(tuple(night))
    return later


def _versions(matches: MatchQuerySet) -> dict[int, tuple[int, object]]:
    """Each match's version, and what can change without it: its bots, its move clock and its call."""
    rows = matches.values_list("pk", "version", "bot_error", "bots_due_at", "move_deadline", "called_at")
    return {pk: (version, (error, due is None, *times)) for pk, version, error, due, *times in rows}
