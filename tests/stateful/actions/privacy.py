"""Choosing how names appear in public, in the middle of anything."""

from tests.stateful.hall import action, invariant, pick
from tournaments.models import ShownAs
from tournaments.names import unnumbered
from tournaments.services.base.actors import Actor
from tournaments.services.clubs.privacy import ask_to_be_anonymised, set_club_privacy, set_public_name
from tournaments.services.reports.own_data import export_own_data


def names_withheld(hall):
    """The public name for each whole one that the public must not read, unless a namesake shows it."""
    entrants = hall.entrants()
    shown = " ".join(each.name for each in entrants)
    return {each.whole_name: each.name for each in entrants if unnumbered(each.whole_name)[0] not in shown}


@action
def shorten_every_name(hall, chance):
    hall.must(set_club_privacy, club=hall.tournament.club, shown_as=ShownAs.INITIAL)


@action
def choose_public_names(hall, chance):
    if chance.random() < 0.4:
        hall.must(set_club_privacy, club=hall.tournament.club, shown_as=chance.choice(ShownAs.values))
    else:
        player = pick(chance, hall.entrants(bot="")).player
        choice = {"shown_as": chance.choice(["", *ShownAs.values]), "nickname": chance.choice(["", "Owl"])}
        hall.attempt(set_public_name, player=player, **choice)


@action
def ask_about_own_data(hall, chance):
    actor = Actor(entrant=pick(chance, hall.entrants(bot="")))
    hall.must(chance.choice([export_own_data, ask_to_be_anonymised]), actor=actor)


@invariant
def public_names_differ_and_follow_the_choice(hall):
    entrants = list(hall.tournament.entrants.select_related("player__club"))
    assert (
        len({each.name for each in entrants}) == len({each.whole_name for each in entrants}) == len(entrants)
    )
    for entrant in entrants:
        if (player := entrant.player) and not player.anonymised:
            shown_as = player.shown_as or player.club.shown_as
            assert entrant.whole_name.startswith(player.name)
            assert entrant.name.startswith(player.public_name)
            assert bool(player.alias) == (shown_as != ShownAs.WHOLE)
