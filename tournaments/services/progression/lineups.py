"""Putting entrants at tables. The callers hold the tournament's lock, and those of the matches."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import timedelta
from itertools import chain, count
from typing import TypeAlias

from django.utils import timezone

from games.seeds import derive
from tournaments.models import Entrant, Heat, LateRound, Match, Playing, Seat
from tournaments.models.bulk import insert_rows
from tournaments.services.base import queue
from tournaments.services.base.actors import Actor
from tournaments.services.base.bot_levels import read_bot_level
from tournaments.services.base.records import close_disputes, judge, record_of, store_result, withdraw_rounds

# Seat by seat. None is a house bot.
Lineup: TypeAlias = Sequence[Entrant | None]

# How long a task may go unanswered before the sweep sends it again.
RESEND_AFTER = timedelta(seconds=15)


def create_matches(
    heat: Heat,
    tables: Mapping[int, Lineup],
    nodes: Mapping[int, str] | None = None,
    playing: Playing | None = None,
) -> list[Match]:
    """Store a heat's matches and seats. `tables` and `nodes` are by table number.

    The tables play the heat's game, unless `playing` is given.
    """
    playing = playing or heat.playing
    matches = Match.objects.bulk_create(
        Match(
            tournament=heat.tournament,
            heat=heat,
            table=table,
            game=playing.game,
            options=playing.options,
            node=nodes[table] if nodes else "",
            dealt=_is_dealt(heat, lineup),
            random_seed=_match_seed(heat, table),
        )
        for table, lineup in sorted(tables.items())
    )
    insert_rows(seat for match in matches for seat in _seats(match, tables[match.table]))
    return matches


def add_table(heat: Heat, lineup: Lineup, node: str = "", playing: Playing | None = None) -> Match:
    """One more table in a heat that is already seated, under the lowest number that is free or pinned."""
    tournament = heat.tournament
    tournament.refresh_from_db(fields=["draws"])
    tournament.draws += 1
    tournament.save(update_fields=["draws"])
    taken = set(heat.matches.values_list("table", flat=True))
    pins = (entrant.pinned_table for entrant in lineup if entrant and entrant.pinned_table)
    table = next(number for number in chain(pins, count(1)) if number not in taken)
    # A table that a correction opens gets deals of its own: its players may have seen the others'.
    beside = heat.matches.order_by("finished").first() if heat.stage.duplicate and not node else None
    (match,) = create_matches(heat, {table: lineup}, {table: node}, playing)
    if beside:
        match.random_seed = beside.random_seed
        match.save(update_fields=["random_seed"])
    hand_to_bots([match])
    return match


def lineup_of(match: Match) -> list[Entrant | None]:
    return [seat.entrant for seat in match.seats.all()]


def bots_at(match: Match) -> dict[int, str]:
    """The level of the bot in each seat that the server plays."""
    return {seat.number: seat.bot for seat in match.seats.all() if seat.server_plays}


def awaits_people(match: Match) -> bool:
    """Whether nothing has been played, but for the first moves that the server makes by itself."""
    bots = bots_at(match)
    by_server = all(step.get("seat") in bots or step.get("stand_in") for step in match.steps)
    return by_server and not (match.rounds_played or match.ending)


def passes_hands_on(match: Match, lineup: Lineup) -> bool:
    """Whether someone would stay at an online table in another seat, having seen the first seat's hand."""
    people = [seat for seat in match.seats.all() if not seat.server_plays and seat.entrant in lineup]
    moved = any(lineup.index(seat.entrant) + 1 != seat.number for seat in people)
    return moved and match.dealt and awaits_people(match)


def reseat(actor: Actor, lineups: Mapping[Match, Lineup]) -> list[Match]:
    """Change who sits at these matches, and judge their rounds again. Returns them afresh."""
    dealt_again = {match.pk for match, lineup in lineups.items() if passes_hands_on(match, lineup)}
    seats = [seat for match, lineup in lineups.items() for seat in _seats(match, lineup)]
    left_by = {
        (each.match_id, each.number, each.entrant_id): each.left_by_id
        for match in lineups
        for each in match.seats.all()
    }
    for seat in seats:
        seat.left_by_id = left_by.get((seat.match_id, seat.number, seat.entrant_id))
    # All at once, because two of them may be exchanging entrants.
    Seat.objects.filter(match__in=lineups).delete()
    Seat.objects.bulk_create(seats)
    stored = Match.objects.whole().in_bulk([match.pk for match in lineups])
    matches = [stored[match.pk] for match in lineups]
    for match in matches:
        if not match.finished:
            match.dealt = _is_dealt(match.heat, lineups[match])
        if match.pk in dealt_again and not match.heat.stage.duplicate:
            match.random_seed, match.steps = derive(match.tournament.random_seed, match.random_seed), []
        store_result(actor, match, judge(record_of(match)))
    hand_to_bots(matches)
    return matches


def clear_match(actor: Actor, match: Match, reason: str) -> None:
    """Take back everything that was played. The rounds stay in the history."""
    withdraw_rounds(match, first=1, reason=reason)
    close_disputes(match, "")
    match.late_rounds.waiting().update(status=LateRound.Status.SET_ASIDE)
    match.steps, match.last_round = [], None
    match.move_deadline = match.bots_due_at = None
    store_result(actor, match, judge(replace(record_of(match), ending=None)))


def deal_again(heat: Heat) -> None:
    """New deals at every table whose hands people may have seen. Duplicate tables still share theirs."""
    matches = list(heat.matches.all()) if heat.stage.online else []
    for match in matches:
        match.random_seed = derive(heat.tournament.random_seed, match.random_seed)
    Match.objects.bulk_update(matches, ["random_seed"], batch_size=200)


def hand_to_bots(matches: Sequence[Match]) -> None:
    """Record that the worker owes these matches a look, if it has a part in them, and tell it."""
    owed = [each for each in matches if (each.dealt or each.steps) and not each.finished]
    owed = [each for each in owed if each.heat.status != Heat.Status.DRAFT]
    due = timezone.now() + RESEND_AFTER
    for match in owed:
        match.bots_due_at, match.bot_attempts, match.bot_error = due, 0, ""
    ids = [match.pk for match in owed]
    Match.objects.filter(pk__in=ids).update(bots_due_at=due, bot_attempts=0, bot_error="")
    queue.send_to_bots(ids)


def _seats(match: Match, lineup: Lineup) -> list[Seat]:
    for level in {entrant.bot for entrant in lineup if entrant and entrant.bot and not entrant.is_remote}:
        read_bot_level(match.rules, level, field="bot")
    house = read_bot_level(match.rules, match.heat.stage.bot_level, field="bot") if None in lineup else ""
    return [
        Seat(
            match=match,
            heat=match.heat,
            number=number,
            entrant=entrant,
            bot=entrant.bot if entrant else house,
        )
        for number, entrant in enumerate(lineup, 1)
    ]


def _is_dealt(heat: Heat, lineup: Lineup) -> bool:
    return heat.stage.online or all(entrant is None or entrant.bot for entrant in lineup)


def _match_seed(heat: Heat, table: int) -> str:
    """A match's random seed, derived one way so that it tells nothing of another. Duplicates share one."""
    tournament = heat.tournament
    return derive(tournament.random_seed, "match", tournament.draws, 0 if heat.stage.duplicate else table)
