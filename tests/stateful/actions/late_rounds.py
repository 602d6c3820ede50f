"""A phone that saved a round out of reach, and sends it after the table has changed."""

from tests.factories import fresh
from tests.stateful.hall import action, pick
from tests.stateful.playing import check_places, decide_late_rounds, is_typed_in, people_at, random_round
from tournaments.services.matches import confirmation, late_rounds, rulings


@action(weight=2)
def come_back_in_reach(hall, chance):
    match = pick(chance, filter(is_typed_in, hall.published_matches(finished=False)))
    actor, number = pick(chance, people_at(match)), match.rounds_played + 1
    seen = late_rounds.Seen(
        match.version, late_rounds.lineup_stamp(match), late_rounds.times_taken_back(match)[number]
    )
    sent = {"number": number, "data": random_round(chance, match, number), "seen": seen, "again": True}
    if chance.random() < 0.3:
        hall.attempt(confirmation.dispute, actor=actor, match=match, reason="Hurry up")
    else:
        hall.attempt(rulings.call_time, match=match)
        if chance.random() < 0.5:
            hall.attempt(confirmation.confirm, match=match)
    hall.attempt(late_rounds.deliver_round, actor=actor, match=fresh(match), **sent)
    version = fresh(match).version
    hall.must(late_rounds.deliver_round, actor=actor, match=fresh(match), **sent)
    assert fresh(match).version == version, "A repeat changed the match."


@action
def decide_on_a_late_round(hall, chance):
    match = pick(chance, hall.matches(late_rounds__status="waiting"))
    decide_late_rounds(hall, chance, match)
    check_places(match)
