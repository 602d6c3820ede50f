"""Reading ratings: the steps that are stored, and any that the worker has yet to store."""

from collections import defaultdict
from typing import Any, NamedTuple

from games.registry import get_game
from scoring.ratings import Rating
from tournaments.models import Club, Player, RatingStep
from tournaments.names import name_key
from tournaments.services.base.actors import Actor
from tournaments.services.base.built_once import BuiltOnce
from tournaments.services.base.locks import snapshot
from tournaments.services.ranking.rating_steps import (
    Backlog,
    backlog_of,
    ladder_of,
    latest_steps,
    rating_after,
    revisions_for,
    work_forward,
)

_READ = ("game", "title", "title_key", "match", "mu", "sigma", "shown", "matches")
_unstored: BuiltOnce[tuple[Backlog, list[RatingStep]]] = BuiltOnce(size=16)


class Rated(NamedTuple):
    player: int
    name: str
    game: str
    title: str
    rating: Rating

    @property
    def game_name(self) -> str:
        return self.title or get_game(self.game).name


def club_ratings(*, club_id: int, game: str, title: str = "", public_only: bool) -> dict[int, Rating]:
    """Each player's rating, by player id, without its history."""
    key = name_key(title)
    with snapshot():
        backlog, unstored = _current(club_id, public_only)
        stored = list(latest_steps(backlog, Player.objects.filter(club=club_id), game, key))
    later = [step for step in unstored if (step.game, step.title_key) == (game, key)]
    return {step.player_id: rating_after(step) for step in (*stored, *later)}


def ladder(actor: Actor, club: Club, game: str, title: str = "") -> list[Rated]:
    """A club's rated players, highest first. Private and hidden results count only for its organisers."""
    public = not actor.organises(club.pk)
    ratings = club_ratings(club_id=club.pk, game=game, title=title, public_only=public)
    rated = [
        Rated(pk, alias if alias and public else name, game, title, ratings[pk])
        for pk, name, alias in club.players.values_list("pk", "name", "alias")
        if pk in ratings
    ]
    return sorted(rated, key=lambda each: (-each.rating.shown, each.name, each.player))


def ratings_of(actor: Actor, player: Player) -> list[Rated]:
    """A player's rating in each game in which they have one, with its history, counted as for `ladder`."""
    public = not actor.organises(player.club_id)
    name = player.public_name if public else player.name
    with snapshot():
        backlog, unstored = _current(player.club_id, public)
        # As rows, which take a fraction of the time that models do, and a regular has hundreds.
        stored: list[Any] = list(
            backlog.sound_steps().filter(player=player).order_by("pk").values_list(*_READ, named=True)
        )
    by_game = defaultdict(list)
    for step in (*stored, *(step for step in unstored if step.player_id == player.pk)):
        by_game[step.game, step.title_key].append(step)
    return [
        Rated(player.pk, name, game, steps[-1].title, rating_after(steps[-1], steps))
        for (game, _), steps in sorted(by_game.items())
    ]


def _current(club_id: int, public: bool) -> tuple[Backlog, list[RatingStep]]:
    def build() -> tuple[Backlog, list[RatingStep]]:
        backlog = backlog_of(stored, revisions)
        return backlog, work_forward(backlog)

    stored = ladder_of(club_id, public=public)
    revisions = revisions_for(stored)
    return _unstored.get((club_id, public), (stored.pk, stored.version, *revisions.values()), build)
