"""Builders for tests. Everything goes through the services."""

from contextlib import contextmanager
from itertools import count

import pytest

from tournaments import tasks
from tournaments.models import Match
from tournaments.names import unnumbered
from tournaments.services.base.actors import Actor
from tournaments.services.base.errors import ServiceError
from tournaments.services.clubs.organisers import create_organiser
from tournaments.services.clubs.setup import create_tournament
from tournaments.services.entrants.entering import enter_bot, enter_player
from tournaments.services.heats.publishing import seat_heat
from tournaments.services.matches.bots import play_for_bots
from tournaments.services.matches.confirmation import confirm
from tournaments.services.matches.rounds import correct_round, submit_round
from tournaments.services.progression.next_heat import is_over
from tournaments.services.ranking.standings import standings_of
from tournaments.services.reports.history import lines_of

_numbers = count(1)

SWISS = {"format": "swiss", "table_size": 4, "heats": 3}


def make_organiser(club=""):
    """An `Actor` whose user organises one club."""
    sign_in, _ = create_organiser(username=f"organiser{next(_numbers)}", club_name=club)
    return Actor(user=sign_in.user)


class Event:
    """A tournament with an organiser, and players P1, P2... in seed order. A score sheet unless said."""

    def __init__(self, players=8, *stages, bots=0, level="greedy", organiser=None, **settings):
        self.organiser = organiser or make_organiser()
        settings = {
            "name": f"Event {next(_numbers)}",
            "game": "score-sheet",
            "random_seed": "test",
            **settings,
        }
        club = self.organiser.user.clubs.first()
        self.tournament = create_tournament(
            actor=self.organiser, club=club, stages=stages or [SWISS], **settings
        )
        self.entrants = {}
        for number in range(1, players + 1):
            self.enter(f"P{number}")
        for number in range(1, bots + 1):
            name = f"B{number}"
            self.entrants[name] = enter_bot(
                actor=self.organiser, tournament=self.tournament, level=level, name=name
            )

    def __getitem__(self, name):
        return self.entrants[name]

    def enter(self, name):
        self.entrants[name] = enter_player(actor=self.organiser, tournament=self.tournament, name=name)
        return self.entrants[name]

    def seat(self, publish=True):
        """Seat the next heat, and return its matches."""
        return self.matches(
            seat_heat(actor=self.organiser, tournament=self.tournament, publish=publish).number
        )

    def matches(self, heat):
        return list(Match.objects.whole().filter(tournament=self.tournament, heat__number=heat))

    def score(self, match, *winners, confirmed=True):
        """Enter or correct a score sheet: the named entrants first, in that order, then the rest by seed."""
        match = fresh(match)
        order = [*winners, *(name for name in self.entrants if name not in winners)]
        scores = [len(order) - order.index(unnumbered(name)[0]) for name in names(match)]
        write = correct_round if match.rounds_played else submit_round
        match = write(actor=self.organiser, match=match, number=1, data={"scores": scores})
        return confirm(actor=self.organiser, match=match) if confirmed else match

    def play_heat(self, *winners):
        """Seat the next heat and finish it: bots play their own tables, and the rest go as in `score`."""
        matches = self.seat()
        for match in matches:
            if match.dealt:
                play_for_bots(match.pk)
            else:
                self.score(match, *winners)
        return [fresh(match) for match in matches]

    def play_to_the_end(self, *winners):
        while not is_over(self.tournament):
            self.play_heat(*winners)
        self.tournament.refresh_from_db()

    def standings(self, **options):
        return standings_of(self.tournament, **options)

    def order(self, **options):
        return [row.name for row in self.standings(**options).rows]

    def points(self):
        return {row.name: row.points for row in self.standings().rows}


@contextmanager
def refused(code, status):
    with pytest.raises(ServiceError) as error:
        yield error
    assert (error.value.code, error.value.status) == (code, status)


def run_tasks(sent_tasks):
    """Do the worker's job, until the tasks have stopped sending more. Needs real commits."""
    while sent_tasks:
        name, args = sent_tasks.pop(0)
        getattr(tasks, name.rpartition(".")[2])(*args)


def fresh(match) -> Match:
    return Match.objects.whole().get(pk=match.pk)


def history(owner):
    """The sentences of a club's, a tournament's or a match's history, newest first."""
    return [line.summary for line in lines_of(owner.audit_entries.all())]


def names(match):
    return [seat.name for seat in fresh(match).seats.all()]


def player(match, seat=1):
    """The `Actor` in a seat."""
    return Actor(entrant=fresh(match).seats.all()[seat - 1].entrant)
