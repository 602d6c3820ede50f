"""What a stream can follow in a tournament, who may follow it, and how each of those things stands now.

Nothing here is told of a change. It reads the present state, and whoever calls it compares that with the
last, so a notice that is lost delays the news and never loses it.
"""

import re
from collections import defaultdict
from collections.abc import Callable, Collection, Hashable, Mapping
from enum import StrEnum
from typing import NamedTuple
from uuid import UUID

from tournaments.models import Entrant, Match, Seat, Tournament
from tournaments.models.match import MatchQuerySet
from tournaments.services.base.actors import Actor, require_organiser
from tournaments.services.base.errors import Forbidden, Invalid, NotFound
from tournaments.services.base.locks import snapshot

MOST_TOPICS = 8
TOPIC = re.compile(r"(standings|seating|tables)|(match|entrant):([0-9]{1,15})")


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
    revision: Hashable = None
    # Other people's results, which move an entrant's rank.
    leisurely: Hashable = None


class Watch(NamedTuple):
    """What one reader follows, and what their right to it rests on."""

    tournament_id: int
    uid: UUID
    topics: tuple[Topic, ...]
    needs_public: bool
    # An entrant's id, and the generation of the link that they hold.
    link: tuple[int, int] | None
    # Whether any other token or session still does what it did. Equal ones are asked only once.
    proof: Callable[[], bool] | None


class Sight(NamedTuple):
    """A tournament at one moment."""

    uid: UUID | None
    public: bool
    links: Collection[tuple[int, int]]
    marks: Mapping[Topic, Mark]

    def admits(self, watch: Watch) -> bool:
        if self.uid != watch.uid or (watch.needs_public and not self.public):
            return False
        return watch.link is None or watch.link in self.links


def read_topics(text: str) -> tuple[Topic, ...]:
    found = [TOPIC.fullmatch(each.strip()) for each in text.split(",")]
    topics = [Topic(Kind(parts[1] or parts[2]), int(parts[3] or 0)) for parts in found if parts]
    if len(topics) < len(found) or len(topics) > MOST_TOPICS:
        message = (
            f"Name up to {MOST_TOPICS} of standings, seating, tables, match:ID and entrant:ID, "
            "with commas between them."
        )
        raise Invalid("bad_watch", message, field="watch")
    return tuple(dict.fromkeys(topics))


def begin_watch(
    *, actor: Actor, tournament: Tournament, topics: tuple[Topic, ...], proof: Callable[[], bool] | None
) -> Watch:
    """For a tournament that the actor can see. Refuses a topic that is not theirs to follow."""
    organiser = actor.organises(tournament.club_id)
    own = actor.entrant if actor.entrant and actor.entrant.tournament_id == tournament.pk else None
    for kind, pk in topics:
        if kind == Kind.TABLES:
            require_organiser(actor, tournament.club_id)
        elif kind == Kind.MATCH and not Match.objects.shown().filter(tournament=tournament, pk=pk).exists():
            raise NotFound("not_found", "There is no such match.", field="watch")
        elif kind == Kind.ENTRANT and not (own and own.pk == pk):
            if not organiser:
                raise Forbidden("not_yours", "Only an entrant and the organisers can follow that entrant.")
            if not tournament.entrants.filter(pk=pk).exists():
                raise NotFound("not_found", "There is no such entrant.", field="watch")
    if own:
        return Watch(tournament.pk, tournament.uid, topics, False, (own.pk, own.token_generation), None)
    return Watch(tournament.pk, tournament.uid, topics, not organiser, None, proof)


def look(tournament_id: int, topics: Collection[Topic], *, links: bool = False) -> Sight:
    """In at most five queries, however many follow it. `links` asks which entrants' links still work."""
    ids: defaultdict[Kind, list[int]] = defaultdict(list)
    for kind, pk in topics:
        ids[kind].append(pk)
    with snapshot():
        columns = "uid", "public", "state", "revision__standings", "revision__seating"
        found = Tournament.objects.filter(pk=tournament_id).values_list(*columns).first()
        if found is None:
            return Sight(None, False, (), {})
        uid, public, state, standings, seating = found
        matches = Match.objects.filter(tournament=tournament_id).order_by()
        in_play = _versions(matches.open()) if ids.keys() - {Kind.STANDINGS, Kind.SEATING} else {}
        settled = [pk for pk in ids[Kind.MATCH] if pk not in in_play]
        versions = in_play | (_versions(matches.shown().filter(pk__in=settled)) if settled else {})
        entrants = Entrant.objects.filter(tournament=tournament_id).order_by()
        people = (
            list(entrants.values_list("pk", "token_generation", "status"))
            if links or ids[Kind.ENTRANT]
            else []
        )
        playing: defaultdict[int | None, set[Hashable]] = defaultdict(set)
        if ids[Kind.ENTRANT] and in_play:
            seats = Seat.objects.filter(match__in=matches.open()).order_by()
            for entrant, match in seats.values_list("entrant_id", "match_id"):
                playing[entrant].add((match, in_play[match]))

    marks = {
        Topic(Kind.STANDINGS): Mark({"revision": standings}),
        Topic(Kind.SEATING): Mark({"revision": seating}),
        Topic(Kind.TABLES): Mark({}, (standings, seating, frozenset(in_play.items()))),
    }
    for pk in ids[Kind.MATCH]:
        version, bot_error = versions.get(pk, (None, ""))
        marks[Topic(Kind.MATCH, pk)] = Mark({"id": pk, "version": version}, (seating, bot_error))
    statuses = {pk: status for pk, _, status in people} if ids[Kind.ENTRANT] else {}
    for pk in ids[Kind.ENTRANT]:
        revision = state, seating, statuses.get(pk), frozenset(playing[pk])
        marks[Topic(Kind.ENTRANT, pk)] = Mark({"id": pk}, revision, standings)
    return Sight(uid, public, {row[:2] for row in people}, marks)


def _versions(matches: MatchQuerySet) -> dict[int, tuple[int, str]]:
    return {pk: (version, error) for pk, version, error in matches.values_list("pk", "version", "bot_error")}
