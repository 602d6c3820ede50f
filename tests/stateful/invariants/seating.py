"""Who sits where."""

from collections import Counter

from tests.stateful.hall import invariant
from tests.stateful.model import Bracket
from tournaments.models import Reseating, SitOut
from tournaments.services.ranking.standings import rank_entrants


@invariant
def attendance_is_as_the_organiser_left_it(hall):
    assert {entrant.pk for entrant in hall.entrants(status="present")} == hall.ledger.present & {
        entrant.pk for entrant in hall.entrants()
    }


@invariant
def nobody_is_at_two_live_tables(hall):
    """A match that has counted before, and that the organiser has opened again, is not being played."""
    live = [match for match in hall.published_matches(finished=False) if match.pk not in hall.ledger.decided]
    seats = Counter(seat.entrant for match in live for seat in match.seats.all() if seat.entrant)
    assert [entrant.name for entrant, tables in seats.items() if tables > 1] == []


@invariant
def tables_are_whole(hall):
    sitting_out = set(
        SitOut.objects.filter(heat__tournament=hall.tournament_id).values_list("heat", "entrant")
    )
    for match in hall.matches():
        seats = match.seats.all()
        assert [seat.number for seat in seats] == list(range(1, len(seats) + 1))
        chosen = match.heat.by_hand or match.playing != match.heat.playing
        assert 2 <= len(seats) <= (match.table_sizes[-1] if chosen else match.heat.stage.table_size)
        assert not sitting_out & {(match.heat_id, seat.entrant_id) for seat in seats}


@invariant
def everyone_in_a_cut_earned_the_place(hall):
    """Unless a result before it is open, or the organiser has been asked and has not chosen to replay."""
    tournament = hall.tournament
    for stage in tournament.stages.filter(number__gt=1, seated_heats__isnull=False).distinct():
        field = dict(stage.qualifiers.values_list("earned_by", "entrant"))
        for match in hall.matches(heat__stage=stage):
            assert {seat.entrant_id for seat in match.seats.all()} - {None} <= {*field, *field.values()}
        earlier = tournament.matches.filter(heat__stage__number__lt=stage.number)
        asked = Reseating.objects.filter(stage=stage, node="")
        if earlier.exclude(status="confirmed").exists() or asked.exists():
            continue
        excused = hall.ledger.away[stage.number] | set(field.values())
        rows = rank_entrants(tournament, through_stage=stage.number - 1)
        rows = [row for row in rows if row.stage == stage.number - 1]
        contenders = [
            row.entrant for row in rows if row.entrant in field or (row.played and row.entrant not in excused)
        ]
        earned = contenders[: len(field)]
        assert earned == list(field)[: len(earned)], f"The cut into stage {stage.number} is wrong."


@invariant
def everyone_in_a_bracket_earned_the_place(hall):
    for stage in hall.tournament.stages.filter(seated_heats__isnull=False).distinct():
        if not stage.is_bracket:
            continue
        bracket = Bracket(hall, stage)
        for key, match in bracket.matches.items():
            assert all(bracket.slots[key]), (
                f"{match} ({key}) is seated before the tables that lead to it end."
            )
            seated = {seat.entrant_id for seat in match.seats.all()} - {None}
            assert seated <= bracket.entitled(key), f"{match} ({key}) seats someone who did not earn it."
