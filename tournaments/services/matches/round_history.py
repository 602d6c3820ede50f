"""Every version of a match's rounds, each with the engine's verdict on it."""

from dataclasses import dataclass, replace
from itertools import groupby
from operator import attrgetter

from games.jsontypes import Json
from games.records import Record
from games.refusal import Refusal
from games.replay import replay
from tournaments.models import Match, Round
from tournaments.services.base.records import record_of


@dataclass(frozen=True)
class RoundVersion:
    """`outcome` is None for a withdrawn version that no longer fits the rounds before it."""

    round: Round
    outcome: Json | None


def round_versions(match: Match) -> dict[int, list[RoundVersion]]:
    """Every version of the match's rounds, by round number and newest first."""
    record = record_of(match)
    outcomes = dict(enumerate(replay(record).rounds, 1))
    rounds = match.rounds.select_related("user", "entrant").order_by("number", "-version")
    return {
        number: [
            RoundVersion(each, _judge_again(record, each) if each.withdrawn_at else outcomes.get(number))
            for each in versions
        ]
        for number, versions in groupby(rounds, attrgetter("number"))
    }


def _judge_again(record: Record, withdrawn: Round) -> Json | None:
    before = record.rounds[: withdrawn.number - 1]
    if len(before) < withdrawn.number - 1:
        return None
    try:
        return replay(replace(record, rounds=(*before, withdrawn.data), ending=None)).rounds[-1]
    except Refusal:
        return None
