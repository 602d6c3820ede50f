"""Quick matches beside the event, which must not notice them."""

from tests.stateful.hall import action
from tests.support.quick import holder, quick_table
from tournaments.services.matches.rounds import submit_round
from tournaments.services.quick.starting import delete_quick_table, play_again


@action
def play_a_quick_match(hall, chance):
    """Its players share their names with the club's."""
    names = [*(entrant.name for entrant in hall.entrants()[:1]), "Guest", "Stranger"]
    table = quick_table(*names, address=str(chance.random()))
    keeper = holder(table)
    scores = [chance.randint(0, 9) for _ in names]
    match = submit_round(actor=keeper, match=table.latest, number=1, data={"scores": scores})
    if chance.random() < 0.5:
        play_again(actor=keeper, match=match, address=str(chance.random()))
    if chance.random() < 0.5:
        delete_quick_table(actor=keeper, match=match)
