"""Merging, anonymising, and carrying on from an archive."""

from unittest import mock

from tests.factories import make_organiser
from tests.stateful.hall import action, pick
from tournaments.services.archives import export_archive, import_archive
from tournaments.services.clubs.anonymising import anonymise_player
from tournaments.services.clubs.merging import merge_players
from tournaments.services.clubs.players import create_player
from tournaments.services.reports.next_step import next_step


def _results(hall):
    """Who has which place where, by lot, which stays with an entrant when ids do not."""
    return [
        (match.heat.number, match.table, match.status, seat.entrant and seat.entrant.lot, seat.place)
        for match in hall.published_matches()
        for seat in match.seats.all()
    ]


@action
def merge(hall, chance):
    people = hall.entrants(bot="")
    first, second = pick(chance, people), pick(chance, people[-2:])
    if chance.random() < 0.3:
        keep = hall.must(create_player, club=hall.tournament.club, name=hall.new_name())
        results = _results(hall)
        hall.attempt(merge_players, keep=keep, duplicate=first.player)
        assert (hall.entrants(player=keep), _results(hall)) == ([first], results)
        return
    hall.attempt(merge_players, keep=first.player, duplicate=second.player)
    (left,) = hall.entrants(pk__in=(first.pk, second.pk))
    hall.ledger.renumber({first.pk: left.pk, second.pk: left.pk}, {})
    if left.status != "present":
        hall.ledger.present.discard(left.pk)


@action
def anonymise(hall, chance):
    entrant, results = pick(chance, hall.entrants(bot="", player__anonymised=False)), _results(hall)
    hall.must(anonymise_player, player=entrant.player)
    assert _results(hall) == results
    assert not hall.entrants(whole_name=entrant.whole_name)


@action
def go_through_an_archive(hall, chance):
    """The rest of the tournament is played in the copy, at another club."""
    entrants, matches, results = hall.entrants(), hall.matches(), _results(hall)
    step = next_step(hall.tournament).code
    data = hall.attempt(export_archive, tournament=hall.tournament).content
    hall.organiser = make_organiser()
    # An archive leaves the random seeds out. These take the place of new ones, so that the run repeats.
    with mock.patch("secrets.token_hex", lambda size: chance.randbytes(size).hex()):
        copy = import_archive(actor=hall.organiser, club=hall.organiser.user.clubs.first(), data=data)
    hall.tournament_id = copy.pk
    by_lot = {entrant.lot: entrant.pk for entrant in hall.entrants()}
    hall.ledger.renumber(
        {entrant.pk: by_lot[entrant.lot] for entrant in entrants},
        {old.pk: new.pk for old, new in zip(matches, hall.matches(), strict=True)},
    )
    assert (_results(hall), next_step(hall.tournament).code) == (results, step)
