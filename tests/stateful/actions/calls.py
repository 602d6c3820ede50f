"""Tables that call for an organiser, at any moment and in any heat."""

from tests.stateful.hall import action, invariant, pick
from tournaments.services.base.actors import Actor
from tournaments.services.matches.calls import call_organiser, close_call, open_calls


@action
def call_the_organiser(hall, chance):
    match = pick(chance, hall.published_matches())
    seat = pick(chance, (seat for seat in match.seats.all() if not seat.server_plays))
    called = hall.must(call_organiser, actor=Actor(entrant=seat.entrant), match=match)
    assert called.version == match.version
    assert called in open_calls(hall.tournament)


@action
def answer_a_call(hall, chance):
    match = hall.must(close_call, match=pick(chance, open_calls(hall.tournament)))
    assert match not in open_calls(hall.tournament)


@invariant
def no_draft_is_calling(hall):
    assert not open_calls(hall.tournament).filter(heat__status="draft").exists()
