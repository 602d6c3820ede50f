"""Quick matches for tests."""

import re

from django.test import Client

from tournaments.services.base.actors import Actor
from tournaments.services.base.tokens import quick_link
from tournaments.services.matches.bots import play_for_bots
from tournaments.services.matches.moves import make_move, round_in_play
from tournaments.services.quick.starting import Sitter, start_quick_match

TOURNAMENT_WORDS = re.compile(
    r"\b(?:heats?|standings|organisers?|confirm\w*|tournaments?|entrants?|disput\w+|panel|clubs?)\b", re.I
)


def quick_table(*seats, game="score-sheet", address="192.0.2.1", **more):
    """A seat is a name, or "bot:LEVEL"."""
    sitters = [Sitter(bot=each[4:]) if each.startswith("bot:") else Sitter(each) for each in seats]
    return start_quick_match(game=game, seats=sitters, address=address, **more)


def holder(table, name=None):
    """The `Actor` who holds that person's link: by default the host's."""
    return Actor(entrant=table.tournament.entrants.get(name=name) if name else table.host, quick=table)


def phone_of(entrant):
    client = Client()
    assert client.get(f"/quick/{quick_link(entrant).split('/quick/')[1]}").status_code == 302
    return client


def play_online(table):
    """To the end of its latest match, with every person making their first legal move."""
    while not (match := table.latest).finished:
        play_for_bots(match.pk)
        for seat in match.seats.filter(bot=""):
            actor = holder(table, seat.name)
            if (view := round_in_play(actor=actor, match=table.latest)) and view["moves"]:
                make_move(actor=actor, match=match, number=view["round"], move=view["moves"][0]["move"])
    return match


def words_of(html):
    """All that a page could show or speak, hidden or not."""
    labels = re.findall(r'(?:aria-label|placeholder|title)="([^"]*)"', html)
    return " ".join([re.sub(r"<[^>]*>", " ", html), *labels])
