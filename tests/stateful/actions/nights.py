"""Starting the next night in the middle of this one, and following a link to it."""

from tests.stateful.hall import action, pick
from tournaments.services.base.tokens import entrant_token, entrants_for_tokens, revoke_link
from tournaments.services.clubs.nights import start_next_night
from tournaments.services.clubs.setup import delete_tournament
from tournaments.services.entrants.onward_links import follow_link, next_entry
from tournaments.services.entrants.regulars import regulars_of, tick_off


@action
def next_night(hall, chance):
    entrant = pick(chance, hall.entrants(bot="", player__anonymised=False))
    night, _ = hall.attempt(start_next_night, tournament=hall.tournament)
    assert hall.must(start_next_night, tournament=hall.tournament) == (night, False)
    assert entrant.player in regulars_of(night)
    arrived = hall.must(tick_off, tournament=night, player=entrant.player)
    assert entrant.player not in regulars_of(night)
    if next_entry(entrant):
        token = entrant_token(follow_link(entrant))
        assert entrants_for_tokens([token]) == [arrived]
        hall.must(revoke_link, entrant=entrant)
        assert not entrants_for_tokens([token])
    hall.must(delete_tournament, tournament=night)
