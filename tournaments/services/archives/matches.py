"""An archive's matches, judged again from their records."""

from collections import defaultdict
from collections.abc import Sequence

from django.utils.translation import gettext as _

from games.records import Record, read_ending
from games.refusal import Refusal
from games.replay import replay
from games.seeds import derive
from tournaments.models import Heat, Match, Round, Seat
from tournaments.services.archives.packing import malformed
from tournaments.services.base.records import apply_result, unconfirmed_status
from tournaments.services.base.visibility import REPLACED_SEED


def judge_matches(matches: Sequence[Match], seats: Sequence[Seat], rounds: Sequence[Round]) -> None:
    """Fill in all that is derived. Nothing is saved yet, so matches are told apart by identity."""
    seats_at, rounds_at = defaultdict(list), defaultdict(list)
    for seat in sorted(seats, key=lambda seat: seat.number):
        seat.heat = seat.match.heat
        seats_at[id(seat.match)].append(seat)
    for round in sorted(rounds, key=lambda round: round.number):
        if round.withdrawn_at is None:
            rounds_at[id(round.match)].append(round)
        elif not isinstance(round.data, dict):
            raise malformed(
                _("%(match)s: an earlier version of round %(round)s is no round.")
                % {"match": round.match, "round": round.number}
            )
    for match in matches:
        try:
            _check_table(match, seats_at[id(match)])
            _judge(match, seats_at[id(match)], rounds_at[id(match)])
        except Refusal as refusal:
            raise malformed(f"{match}: {refusal}") from refusal
        if not match.random_seed:
            _replace_seed(match)


def _check_table(match: Match, seats: Sequence[Seat]) -> None:
    match.game, match.options = match.rules.slug, match.rules.read_options(match.options)
    levels = match.rules.bot_levels
    if [seat.number for seat in seats] != list(range(1, len(seats) + 1)):
        raise malformed(_("%(match)s: its seats are not numbered 1, 2, 3.") % {"match": match})
    for seat in seats:
        unknown = seat.bot not in levels and (seat.server_plays or seat.entrant is None)
        if unknown or (seat.entrant and seat.entrant.bot != seat.bot):
            raise malformed(
                _("%(match)s: seat %(seat)s has the wrong bot.") % {"match": match, "seat": seat.number}
            )
    if match.dealt and not levels:
        raise malformed(_("%(match)s: the server cannot deal this game.") % {"match": match})


def _judge(match: Match, seats: Sequence[Seat], rounds: Sequence[Round]) -> None:
    if [round.number for round in rounds] != list(range(1, len(rounds) + 1)):
        raise malformed(_("%(match)s: a round is missing, or is there twice.") % {"match": match})
    played = tuple(round.data for round in rounds)
    ending = read_ending(match.ending, len(seats))
    result = replay(Record(match.game, match.options, len(seats), played, ending))
    for round, canonical in zip(rounds, result.record.rounds, strict=True):
        round.data = canonical
    apply_result(match, seats, result)
    if match.status != Match.Status.CONFIRMED:
        # One that awaits confirmation goes on waiting, even if the tournament no longer asks for it.
        if not (match.finished and match.status == Match.Status.FINISHED):
            match.status = unconfirmed_status(match)
    elif not match.finished:
        raise malformed(
            _("%(match)s: it is confirmed, but its record does not reach the end.") % {"match": match}
        )
    if match.heat.status == Heat.Status.DRAFT and match.has_begun:
        raise malformed(_("%(match)s: it was played in a heat that is still a draft.") % {"match": match})


def _replace_seed(match: Match) -> None:
    heat = match.heat
    seed = derive(
        match.tournament.random_seed, "imported", heat.number, 0 if heat.stage.duplicate else match.table
    )
    match.random_seed = (REPLACED_SEED + seed)[: len(seed)] if match.rounds_played else seed
