"""Playing, confirming, disputing and correcting."""

from tests.factories import fresh
from tests.stateful.hall import action, pick
from tests.stateful.playing import (
    check_places,
    is_typed_in,
    people_at,
    random_places,
    random_round,
    work_for_bots,
)
from tournaments.services.matches import confirmation, moves, rounds, rulings


def _someone_at(hall, chance, match):
    return pick(chance, [hall.organiser, *people_at(match)])


def _mostly_confirm(hall, chance, match):
    if chance.random() < 0.8 and hall.matches(pk=match.pk, status="finished"):
        hall.must(confirmation.confirm, match=match)


@action(weight=2)
def play_a_round(hall, chance):
    match = pick(chance, filter(is_typed_in, hall.matches(finished=False)))
    number = match.rounds_played + 1
    data = random_round(chance, match, number)
    hall.attempt(
        rounds.submit_round, actor=_someone_at(hall, chance, match), match=match, number=number, data=data
    )
    check_places(match)


@action
def make_a_move(hall, chance):
    match = pick(chance, hall.published_matches(dealt=True, finished=False))
    hall.must(work_for_bots, match=match)
    actor = pick(chance, people_at(match))
    view = moves.round_in_play(actor=actor, match=(match := fresh(match)))
    move = pick(chance, view["moves"] if view else [])["move"]
    hall.must(moves.make_move, actor=actor, match=match, number=match.rounds_played + 1, move=move)


@action
def confirm(hall, chance):
    match = pick(chance, hall.matches(status__in=("finished", "disputed")))
    hall.attempt(confirmation.confirm, actor=_someone_at(hall, chance, match), match=match)


@action
def dispute(hall, chance):
    match = pick(chance, hall.matches(heat__status="published") or hall.matches())
    hall.attempt(
        confirmation.dispute, actor=_someone_at(hall, chance, match), match=match, reason="Miscounted"
    )


@action(weight=6)
def correct(hall, chance):
    match = pick(chance, hall.matches(heat__status="closed") or hall.matches(finished=True))
    if match.rounds_played and is_typed_in(match):
        number = chance.randint(1, match.rounds_played)
        hall.attempt(
            rounds.correct_round, match=match, number=number, data=random_round(chance, match, number)
        )
        check_places(match)
    else:
        hall.attempt(
            rulings.declare_result, match=match, places=random_places(chance, match), reason="Misread"
        )
    _mostly_confirm(hall, chance, match)


@action
def take_back_a_round(hall, chance):
    match = pick(chance, hall.matches(rounds_played__gt=0))
    actor = _someone_at(hall, chance, match) if chance.random() < 0.3 else hall.organiser
    hall.attempt(rounds.take_back_round, actor=actor, match=match, number=match.rounds_played)


@action
def call_time(hall, chance):
    match = pick(chance, hall.matches(finished=False))
    hall.attempt(rulings.call_time, match=match, finish_round=chance.random() < 0.5)


@action
def withdraw_a_ruling(hall, chance):
    match = pick(chance, [match for match in hall.matches() if match.ending or match.last_round])
    hall.attempt(rulings.withdraw_ruling, match=match)
    _mostly_confirm(hall, chance, match)
