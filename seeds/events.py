"""The demo's tournaments."""

import random
from itertools import cycle

from games.play import play_match
from games.seeds import derive
from seeds.names import BOTS, PLAYERS, TEAMS
from tournaments.limits import MAX_HEATS
from tournaments.models import Club, Tournament
from tournaments.services.base.actors import Actor
from tournaments.services.clubs.setup import create_tournament
from tournaments.services.entrants.entering import enter_bot, enter_player
from tournaments.services.heats.publishing import seat_heat
from tournaments.services.matches.confirmation import confirm
from tournaments.services.matches.rounds import submit_round

WEEK = 7 * 24 * 3600
HARBOURS = {
    "title": "Harbours",
    "categories": [
        {"name": "Cargo", "min": 0},
        {"name": "Ships", "weight": 2, "min": 0},
        {"name": "Loans", "weight": -3, "min": 0},
    ],
    "ties": ["Ships"],
}


def chips_for_bots(actor: Actor, club: Club, slug: str) -> None:
    tournament = create_tournament(
        actor=actor,
        club=club,
        slug=slug,
        name="Bag of Chips: the bots’ cup",
        game="bag-of-chips",
        auto_seat=True,
        stages=[
            {"format": "swiss", "table_size": 4, "heats": 3},
            {"format": "knockout", "table_size": 4, "entrants": 8, "advance": 2},
        ],
    )
    _start_bots(actor, tournament, 16)


def swap_for_bots(actor: Actor, club: Club, slug: str) -> None:
    tournament = create_tournament(
        actor=actor,
        club=club,
        slug=slug,
        name="Swap: the bots’ league",
        game="swap",
        auto_seat=True,
        stages=[{"format": "rotation", "table_size": 3, "heats": 4}],
    )
    _start_bots(actor, tournament, 9)


def club_night(actor: Actor, club: Club, slug: str) -> None:
    """One heat has been played and the second is seated, with every table still open."""
    tournament = create_tournament(
        actor=actor,
        club=club,
        slug=slug,
        name="Club night",
        game="bag-of-chips",
        stages=[
            {"format": "swiss", "table_size": 4, "heats": 3, "minutes": 25},
            {"format": "knockout", "table_size": 4, "entrants": 4},
        ],
    )
    for name in PLAYERS:
        enter_player(actor=actor, tournament=tournament, name=name)
    for match in seat_heat(actor=actor, tournament=tournament, publish=True).matches.all():
        seed = derive(tournament.random_seed, "demo", match.table)
        record = play_match(tournament.game, tournament.options, ["greedy"] * match.seats.count(), seed)
        for number, played in enumerate(record.rounds, 1):
            submit_round(actor=actor, match=match, number=number, data=played)
        confirm(actor=actor, match=match)
    seat_heat(actor=actor, tournament=tournament, publish=True)


def team_cup(actor: Actor, club: Club, slug: str) -> None:
    """An invented game on a score sheet with categories. Two of its three heats have been played."""
    tournament = create_tournament(
        actor=actor,
        club=club,
        slug=slug,
        name="Team cup",
        game="score-sheet",
        options=HARBOURS,
        confirmation=Tournament.Confirmation.NONE,
        stages=[{"format": "rotation", "table_size": 4, "heats": 3}],
    )
    for name, team in zip(PLAYERS[:12], cycle(TEAMS)):
        enter_player(actor=actor, tournament=tournament, name=name, team=team)
    chance = random.Random(slug)
    for _ in range(2):
        for match in seat_heat(actor=actor, tournament=tournament, publish=True).matches.all():
            sheets = [[chance.randint(10, 40), chance.randint(0, 9), chance.randint(0, 3)] for _ in TEAMS]
            submit_round(actor=actor, match=match, number=1, data={"sheets": sheets})
    seat_heat(actor=actor, tournament=tournament, publish=True)


def chips_online(actor: Actor, club: Club, slug: str) -> None:
    _against_three_bots(actor, club, slug, "bag-of-chips", "Bag of Chips against three bots")


def swap_online(actor: Actor, club: Club, slug: str) -> None:
    _against_three_bots(actor, club, slug, "swap", "Swap against three bots")


def _against_three_bots(actor: Actor, club: Club, slug: str, game: str, name: str) -> None:
    """A new match follows each one, and nobody is kept waiting, so the move clock is as slow as can be."""
    tournament = create_tournament(
        actor=actor,
        club=club,
        slug=slug,
        name=name,
        game=game,
        auto_seat=True,
        public=False,
        stages=[
            {
                "format": "swiss",
                "table_size": 4,
                "heats": MAX_HEATS,
                "fill": "bots",
                "online": True,
                "move_seconds": WEEK,
            }
        ],
    )
    enter_player(actor=actor, tournament=tournament, name="Guest")
    seat_heat(actor=actor, tournament=tournament, publish=True)


def _start_bots(actor: Actor, tournament: Tournament, count: int) -> None:
    """The worker plays the rest."""
    for name, level in zip(BOTS[:count], cycle(reversed(tournament.rules.bot_levels)), strict=False):
        enter_bot(actor=actor, tournament=tournament, level=level, name=name)
    seat_heat(actor=actor, tournament=tournament, publish=True)
