"""A match as its pad shows it to one person. A poll that finds no change reads only `etag`."""

import json
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, NamedTuple

from games.jsontypes import Json
from games.places import leaders
from games.replay import Result, replay
from tournaments.models import Match, Round
from tournaments.services.base.actors import Actor
from tournaments.services.base.records import record_with
from tournaments.services.matches.late_rounds import lineup_stamp, times_taken_back
from tournaments.services.matches.moves import is_stepwise, round_in_play
from tournaments.services.matches.rounds import may_take_back
from tournaments.services.progression.lineups import bots_at
from tournaments.web.live import digest, etag_for
from tournaments.web.match_context import match_context
from tournaments.web.player.notes import Notes
from tournaments.web.player.result import Agreement
from tournaments.wording import said


class Author(NamedTuple):
    """Who entered a round."""

    name: str
    """Empty for an organiser."""


@dataclass(frozen=True)
class Pad:
    actor: Actor
    match: Match
    correcting: int | None = None
    """The stored round that an organiser is correcting."""

    @cached_property
    def names(self) -> list[str]:
        return [seat.name for seat in self.match.seats.all()]

    @cached_property
    def bots(self) -> list[int]:
        return list(bots_at(self.match))

    @property
    def seat(self) -> int | None:
        return self.actor.seat_at(self.match)

    @property
    def is_open_to_actor(self) -> bool:
        """Whether the actor may use the pad, which a player who has lost their seat may not."""
        return bool(self.seat or self.actor.user)

    @property
    def by_turns(self) -> bool:
        """Whether each turn is stored as it is made, so that a bot can answer it."""
        return is_stepwise(self.match) and not self.correcting

    @property
    def etag(self) -> str:
        match = self.match
        clock = (match.deadline, match.heat.paused_at, match.last_round, match.called_at)
        return etag_for(match.version, clock, self.names, self.seat, match.tournament.confirmation)

    @property
    def drafts_name(self) -> str:
        """Where a phone keeps this pad's drafts. It outlasts every change to the match."""
        name = f"{self.match.tournament.uid}:{self.match.pk}"
        return f"{name}/{self.correcting}" if self.correcting else name

    @property
    def shape(self) -> str:
        """A digest that changes when a draft would no longer fit.

        Phones store it, so do not change its parts.
        """
        return digest(self.match.options, len(self.names), self.bots, self.correcting)

    @cached_property
    def notes(self) -> Notes:
        return Notes(self.match)

    @cached_property
    def versions(self) -> list[Round]:
        """Every version of every round, withdrawn or not."""
        return Round.objects.versions_at(self.match.pk)

    @cached_property
    def rounds(self) -> dict[int, Round]:
        """The rounds that stand, by number."""
        return {each.number: each for each in self.versions if each.withdrawn_at is None}

    @cached_property
    def result(self) -> Result:
        return replay(record_with(self.match, [each.data for each in self.rounds.values()]))

    @cached_property
    def position(self) -> Json:
        """The state of the match before the round that is being entered or corrected."""
        if not self.correcting:
            return self.result.position
        record = self.result.record
        return replay(replace(record, rounds=record.rounds[: self.correcting - 1], ending=None)).position

    @property
    def outcome(self) -> Json | None:
        return self.result.rounds[-1] if self.result.rounds else None

    @property
    def winners(self) -> list[str]:
        return self.winners_of(self.result)

    @cached_property
    def agreement(self) -> Agreement:
        return Agreement(self.actor, self.match)

    @property
    def may_take_back(self) -> bool:
        return may_take_back(self.actor, self.match)

    @cached_property
    def saved_by(self) -> Author | None:
        return self.author_of(self.match.rounds_played)

    def winners_of(self, result: Result) -> list[str]:
        return [self.names[seat - 1] for seat in leaders(result.places)]

    def author_of(self, number: int) -> Author | None:
        stored = self.rounds.get(number)
        if stored and stored.entrant:
            return Author(stored.entrant.name)
        return Author("") if stored and stored.user_id else None

    @property
    def context(self) -> dict[str, Any]:
        """What every template of the pad is given, a game's own included."""
        return {**match_context(self.match), "pad": self, "notes": self.notes}

    @property
    def for_scripts(self) -> str:
        """The `table` that the pad's scripts are given."""
        rounds, finished = self.result.record.rounds, self.result.finished
        stored = (self.correcting or 0) - 1
        left = self.result.position.get("rounds_left")
        lasts = [self.match.last_round, left and len(rounds) + left]
        return json.dumps(
            {
                "version": self.match.version,
                "seats": etag_for(self.names, self.shape, self.seat, lineup_stamp(self.match)),
                "shape": self.shape,
                "lineup": lineup_stamp(self.match),
                "taken_back": times_taken_back(self.match, self.versions),
                "names": self.names,
                "bots": self.bots,
                "open": bool(self.correcting) or not (finished or self.notes.holds_up_play),
                "next": self.correcting or len(rounds) + 1,
                "last_round": None if self.correcting else min(filter(None, lasts), default=None),
                "correcting": bool(self.correcting),
                "position": said(self.position),
                "stored": rounds[stored] if rounds else None,
                "stored_outcome": said(self.result.rounds[stored]) if rounds else None,
                "outcome": said(self.outcome),
                "by_turns": self.by_turns,
                # At an online table they hold everyone's secrets.
                "steps": [] if self.match.dealt else self.match.steps,
                "view": said(round_in_play(actor=self.actor, match=self.match)) if self.by_turns else None,
            }
        )
