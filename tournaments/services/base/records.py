"""A match's stored record, and the result that is derived from it."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace

from django.utils import timezone

from games.jsontypes import Json
from games.records import Record, read_ending
from games.replay import Result, replay
from tournaments.models import Match, Round, Seat, Tournament
from tournaments.models.bulk import insert_rows, update_rows
from tournaments.services.base.actors import Actor
from tournaments.services.base.changes import announce
from tournaments.services.base.changes.matches import ResultCounted, ResultUncounted
from tournaments.services.base.errors import as_invalid
from tournaments.services.base.text import read_reason
from tournaments.services.base.visibility import revealed_seed

# What `apply_result` sets.
SEAT_RESULT = ("place", "measure", "score", "forfeited")
MATCH_RESULT = ("ending", "finished", "evidence", "rounds_played")


def record_of(match: Match) -> Record:
    """The match's record, without the random seed. Ask `visibility.may_see_rounds` before showing it."""
    return record_with(match, [each.data for each in Round.objects.data_at(match.pk)])


def records_of(matches: Sequence[Match]) -> dict[int, Record]:
    """The records of these matches, by match id, in one query."""
    rounds = defaultdict(list)
    standing = Round.objects.standing().filter(match__in=[match.pk for match in matches])
    for match_id, data in standing.order_by("number").values_list("match_id", "data"):
        rounds[match_id].append(data)
    return {match.pk: record_with(match, rounds[match.pk]) for match in matches}


def record_with(match: Match, rounds: Sequence[Json]) -> Record:
    players = len(match.seats.all())
    ending = read_ending(match.ending, players)
    return Record(match.game, match.options, players, tuple(rounds), ending)


def published_record(match: Match) -> Record:
    """What `verify` reads: with the random seed, once that is revealed."""
    return published_records([match])[match.pk]


def published_records(matches: Sequence[Match]) -> dict[int, Record]:
    records = records_of(matches)
    return {match.pk: replace(records[match.pk], random_seed=revealed_seed(match)) for match in matches}


def result_of(match: Match) -> Result:
    return replay(record_of(match))


def judge(record: Record) -> Result:
    with as_invalid():
        return replay(record)


def add_rounds(actor: Actor, match: Match, rounds: Sequence[Json], *, first: int) -> None:
    """Store canonical rounds, each as the next version of its number."""
    earlier = Counter(each.number for each in Round.objects.numbers_at(match.pk))
    insert_rows(
        Round(
            match=match,
            number=number,
            version=earlier[number] + 1,
            data=data,
            user=actor.user,
            entrant=actor.entrant,
        )
        for number, data in enumerate(rounds, first)
    )


def withdraw_rounds(match: Match, *, first: int, last: int | None = None, reason: str) -> None:
    rounds = match.rounds.standing().filter(number__gte=first)
    if last is not None:
        rounds = rounds.filter(number__lte=last)
    rounds.update(withdrawn_at=timezone.now(), withdrawn_because=read_reason(reason))


def apply_result(match: Match, seats: Sequence[Seat], result: Result) -> None:
    """Set all that is derived from a record, without saving it."""
    ending = result.record.ending
    for seat, place, measure in zip(seats, result.places, result.measures, strict=True):
        seat.place = place if result.finished else None
        seat.measure = str(measure if result.finished else 0)
        seat.score = str(result.scores[seat.number - 1]) if result.finished and result.scores else ""
        seat.forfeited = ending is not None and seat.number in ending.forfeits
    match.ending = ending.to_json() if ending else None
    match.finished = result.finished
    match.evidence = result.evidence if match.finished or result.rounds else Match.Evidence.VERIFIED
    match.rounds_played = len(result.rounds)


def store_result(actor: Actor, match: Match, result: Result) -> None:
    """Make a locked match agree with its record. This is a change, so any confirmation is cleared."""
    was_finished = match.finished
    _take_result(actor, match, result)
    if match.finished or was_finished:
        update_rows(match.seats.all(), SEAT_RESULT)
    update_rows([match])


def store_results(actor: Actor, results: Mapping[Match, Result]) -> None:
    """As `store_result`, for a heat's worth of matches in a few queries."""
    for match, result in results.items():
        _take_result(actor, match, result)
    seats = [seat for match in results for seat in match.seats.all()]
    fields = (*MATCH_RESULT, "changed_by", "steps", "move_deadline", "bots_due_at", "status", "version")
    update_rows(seats, SEAT_RESULT)
    update_rows(results, fields)


def _take_result(actor: Actor, match: Match, result: Result) -> None:
    apply_result(match, list(match.seats.all()), result)
    match.changed_by = actor.entrant
    if match.finished:
        match.steps, match.move_deadline, match.bots_due_at = [], None, None
    set_status(actor, match, unconfirmed_status(match))


def set_status(actor: Actor, match: Match, status: Match.Status) -> None:
    """Begin a locked match's next version, and announce what that does to the results that count.

    The caller saves it.
    """
    if status == Match.Status.CONFIRMED:
        announce(ResultCounted(actor, match))
    elif match.status == Match.Status.CONFIRMED:
        announce(ResultUncounted(actor, match))
    match.status = status
    match.version += 1


def close_disputes(match: Match, answer: str) -> None:
    """Settle all the disputes at a locked match. The caller saves it."""
    if match.dispute:
        match.disputes.settle(read_reason(answer))
        match.dispute, match.disputed_by = "", None


def unconfirmed_status(match: Match) -> Match.Status:
    """The status of a match that nobody has confirmed. One that needs no confirmation counts at once."""
    if match.dispute:
        return Match.Status.DISPUTED
    if not match.finished:
        return Match.Status.PLAYING
    if match.dealt or match.tournament.confirmation == Tournament.Confirmation.NONE:
        return Match.Status.CONFIRMED
    return Match.Status.FINISHED
