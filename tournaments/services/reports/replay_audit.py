"""Replaying every record of a tournament, to find where what is stored departs from it. Changes nothing."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from copy import copy
from dataclasses import dataclass, field, replace

from games.refusal import Refusal
from games.replay import Result, replay
from scoring.results import SeatResult
from scoring.standings import Row
from tournaments.models import Entrant, Match, Round, Seat, Stage, Tournament
from tournaments.services.base.locks import reread, snapshot
from tournaments.services.base.records import (
    MATCH_RESULT,
    SEAT_RESULT,
    apply_result,
    record_with,
    unconfirmed_status,
)
from tournaments.services.progression.reseating import proposals
from tournaments.services.ranking.results import SEAT_FIELDS, rank_stage, seat_result

MATCHES_AT_ONCE = 200


@dataclass
class Findings:
    matches: int = 0
    rounds: int = 0
    differences: list[str] = field(default_factory=list)


def audit_tournament(tournament: Tournament) -> Findings:
    """Replay a tournament and list the differences. It reads one snapshot, so it is safe during play."""
    findings = Findings()
    with snapshot():
        stages = list(reread(tournament).stages.all())
        for stage in stages:
            tables = _replay_stage(stage, findings)
            findings.differences += (f"{stage}: {each}" for each in _in_standings(stage, tables))
        # Cuts and brackets are worked out from the stored places, so those have to be right first.
        if not findings.differences:
            findings.differences += (f"{stage}: {each}" for stage in stages for each in _in_progress(stage))
    return findings


def _replay_stage(stage: Stage, findings: Findings) -> list[list[SeatResult]]:
    """Add each match's differences, and return the tables that count, as their records have them."""
    tables = []
    for match, rounds in _matches_with_rounds(stage):
        findings.matches += 1
        findings.rounds += len(rounds)
        try:
            record = record_with(match, [each.data for each in rounds])
            result = replay(replace(record, random_seed=match.random_seed if match.dealt else None))
        except Refusal as refusal:
            findings.differences.append(f"{match}: the record is refused. {refusal.message}")
            continue
        replayed, seats = copy(match), [copy(seat) for seat in match.seats.all()]
        apply_result(replayed, seats, result)
        found = (*_in_rounds(match, rounds, result), *_in_result(match, replayed, seats))
        findings.differences += (f"{match}: {each}" for each in found)
        if replayed.finished and match.status == Match.Status.CONFIRMED:
            tables.append([seat_result(*(getattr(seat, name) for name in SEAT_FIELDS)) for seat in seats])
    return tables


def _matches_with_rounds(stage: Stage) -> Iterator[tuple[Match, list[Round]]]:
    ids = list(Match.objects.filter(heat__stage=stage).values_list("pk", flat=True))
    for start in range(0, len(ids), MATCHES_AT_ONCE):
        some, rounds = ids[start : start + MATCHES_AT_ONCE], defaultdict(list)
        for each in Round.objects.filter(match__in=some).standing():
            rounds[each.match_id].append(each)
        yield from ((match, rounds[match.pk]) for match in Match.objects.whole().filter(pk__in=some))


def _in_rounds(match: Match, rounds: Sequence[Round], result: Result) -> Iterator[str]:
    for number, (stored, canonical) in enumerate(zip(rounds, result.record.rounds, strict=True), 1):
        if stored.number != number:
            yield f"round {number} is missing."
            return
        if stored.data != canonical:
            yield f"round {number} is not stored in its canonical form."
    undealt = [each.number for each in rounds if match.dealt and each.number not in result.seeded_rounds]
    # A table becomes the server's in mid-match when a bot replaces the last person at it.
    if undealt and not any(seat.left_by_id for seat in match.seats.all()):
        yield f"round {undealt[0]} does not show that it was dealt from the match's random seed."


def _in_result(match: Match, replayed: Match, seats: Sequence[Seat]) -> Iterator[str]:
    for stored, seat in zip(match.seats.all(), seats, strict=True):
        for name in SEAT_RESULT:
            if getattr(stored, name) != getattr(seat, name):
                yield _differs(f"seat {seat.number}'s {name}", getattr(stored, name), getattr(seat, name))
    for name in MATCH_RESULT:
        if getattr(match, name) != getattr(replayed, name):
            yield _differs(name.replace("_", " "), getattr(match, name), getattr(replayed, name))
    status = unconfirmed_status(replayed)
    # It may have been confirmed since, or still wait from a time when the tournament asked for that.
    either = not match.dealt and {status, match.status} == {Match.Status.FINISHED, Match.Status.CONFIRMED}
    if match.status != status and not either:
        yield _differs("status", match.status, status)


def _in_standings(stage: Stage, tables: Sequence[Sequence[SeatResult]]) -> Iterator[str]:
    entrants, tiebreaks = Entrant.objects.in_field(stage), stage.tournament.tiebreaks
    lots, names = dict(entrants.values_list("pk", "lot")), dict(entrants.values_list("pk", "whole_name"))
    try:
        stored = {row.entrant: row for row in rank_stage(stage, lots, tiebreaks, after_heat=None)}
    except (ValueError, LookupError, ZeroDivisionError):
        yield "no standings can be worked out from the stored results."
        return
    for row in rank_stage(stage, lots, tiebreaks, after_heat=None, tables=tables):
        kept = stored[row.entrant]
        if (kept.rank, kept.points) != (row.rank, row.points):
            yield _differs(f"the standing of {names[row.entrant]}", _standing(kept), _standing(row))


def _in_progress(stage: Stage) -> Iterator[str]:
    """Differences in who went on, but for corrections that the organiser was told of or has let stand."""
    if not stage.seated_heats.exists():
        return
    for node, proposal in proposals(stage):
        if proposal is not None and not stage.reseatings.filter(node=node, proposal=proposal).exists():
            source = f"bracket table {node}" if node else "the stage before"
            yield f"those who went on from {source} are not those whom the results send on."


def _standing(row: Row) -> str:
    return f"rank {row.rank} on {float(row.points):g}"


def _differs(what: str, stored: object, replayed: object) -> str:
    return f"{what} is stored as {stored}, and the replay gives {replayed}."
