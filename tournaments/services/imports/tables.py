"""One table of a sheet of results: who sat at it, what the game makes of it, and storing that."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import pairwise

from django.db.models import TextChoices
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from games.imported import falls_short, judge_imported
from games.reading import json_number
from games.records import Record
from games.refusal import Refusal
from games.replay import Result
from roundkeeper.messages import render
from tournaments.models import Match, Round
from tournaments.models.bulk import insert_rows, update_rows
from tournaments.phrases import REPLACED
from tournaments.rosters import ResultRow
from tournaments.services.base.actors import Actor
from tournaments.services.base.changes import announce
from tournaments.services.base.changes.imports import ResultImported
from tournaments.services.base.errors import Invalid
from tournaments.services.base.records import MATCH_RESULT, SEAT_RESULT, apply_result, set_status

# What an import sets beside the result itself.
MATCH_STATE = (
    *("status", "version", "changed_by", "dispute", "disputed_by", "last_round"),
    *("dealt", "steps", "move_deadline", "bots_due_at", "bot_error"),
)


class Verdict(TextChoices):
    NEW = "new", gettext_lazy("New result")
    SAME = "same", gettext_lazy("Already in")
    REPLACED = "replaced", gettext_lazy("Replaces another result")
    UNPLAYED = "unplayed", gettext_lazy("No result yet")


@dataclass(frozen=True)
class ImportedSeat:
    name: str
    score: float | None
    place: int | None
    forfeited: bool


@dataclass(frozen=True)
class ImportedTable:
    heat: int
    table: int
    verdict: Verdict
    seats: Sequence[ImportedSeat]
    game: str


def judge_table(match: Match, rows: Sequence[ResultRow], notes: list[str]) -> Result | None:
    """`rows` are in the order of the match's seats. None if they have no result yet."""
    if any(row.outcome == "unplayed" for row in rows):
        return None
    played = [row for row in rows if row.outcome == "played"]
    scored = all(row.score is not None for row in played)
    # Beside scores, larger numbers are ranks in the whole field.
    placed = all(row.place and (row.place <= len(rows) or not scored) for row in played)
    scores = [row.score or Fraction(0) for row in rows] if scored and played else None
    places = [row.place or len(rows) for row in rows] if placed else None
    forfeits = [seat for seat, row in enumerate(rows, 1) if row.outcome == "forfeit"]
    blank = Record(match.game, match.options, len(rows))
    try:
        result = judge_imported(blank, scores, places, forfeits)
        by_score = judge_imported(blank, scores, None, forfeits) if scores and places else result
    except Refusal as refusal:
        first = min(row.number for row in rows)
        why = render(refusal.message, names=[row.name for row in rows])
        raise Invalid(
            refusal.code,
            _("Row %(row)s, heat %(heat)s, table %(table)s. %(why)s")
            % {"row": first, "heat": match.heat.number, "table": match.table, "why": why},
            row=first,
        ) from refusal
    ordered = sorted(zip(by_score.places, result.places, strict=True))
    if any(upper[1] > lower[1] for upper, lower in pairwise(ordered)):
        notes.append(
            _("%(match)s: the places do not follow the scores. The places count.") % {"match": match}
        )
    if not forfeits and falls_short(result):
        notes.append(
            _("%(match)s: nobody has enough to win, so it is taken that time was called.") % {"match": match}
        )
    return result


def is_same(stored: Result, result: Result) -> bool:
    """Whether a match has this result already, however it was entered. A sheet may leave the scores out."""
    forfeits = [each.record.ending.forfeits if each.record.ending else () for each in (stored, result)]
    both = zip(stored.scores or [None] * len(stored.places), result.scores or (), strict=False)
    scores = all(had == given for seat, (had, given) in enumerate(both, 1) if seat not in forfeits[0])
    return stored.finished and stored.places == result.places and forfeits[0] == forfeits[1] and scores


def described(match: Match, verdict: Verdict, result: Result | None) -> ImportedTable:
    forfeits = result.record.ending.forfeits if result and result.record.ending else ()
    seats = [
        ImportedSeat(
            seat.name,
            json_number(Fraction(result.scores[index])) if result and result.scores else None,
            result.places[index] if result else None,
            seat.number in forfeits,
        )
        for index, seat in enumerate(match.seats.all())
    ]
    return ImportedTable(match.heat.number, match.table, verdict, seats, match.playing.name)


def store_results(actor: Actor, results: Mapping[Match, Result]) -> None:
    """Give locked matches these results, confirmed. A sheet may have thousands, so it is done in bulk."""
    rounds = Round.objects.filter(match__in=[match.pk for match in results])
    versions = Counter(rounds.filter(number=1).values_list("match_id", flat=True))
    rounds.standing().update(withdrawn_at=timezone.now(), withdrawn_because=REPLACED)
    insert_rows(
        Round(match=match, number=1, version=versions[match.pk] + 1, data=data, user=actor.user)
        for match, result in results.items()
        for data in result.record.rounds
    )
    announce(*(ResultImported(actor, match, match.ending) for match in results))
    for match, result in results.items():
        apply_result(match, list(match.seats.all()), result)
        match.changed_by, match.dispute, match.disputed_by, match.last_round = None, "", None, None
        match.dealt, match.steps, match.move_deadline, match.bots_due_at = False, [], None, None
        match.bot_error = ""
        set_status(actor, match, Match.Status.CONFIRMED)
    update_rows(results, (*MATCH_RESULT, *MATCH_STATE))
    update_rows((seat for match in results for seat in match.seats.all()), SEAT_RESULT)
