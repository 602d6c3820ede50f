"""The games in which a club may have public ratings."""

from collections import Counter
from typing import NamedTuple

from django.db.models import Count

from games.registry import all_games, get_game
from tournaments.models import Match
from tournaments.names import name_key
from tournaments.services.base.visibility import rated_tournaments


class RatedGame(NamedTuple):
    game: str
    title: str

    @property
    def name(self) -> str:
        return self.title or get_game(self.game).name


def rated_games(club_id: int) -> list[RatedGame]:
    """The club's games, most played first. The spellings of one title count as one game."""
    matches = Match.objects.confirmed().filter(
        tournament__in=rated_tournaments(club_id, public=True), game__in=[game.slug for game in all_games()]
    )
    spelt: dict[tuple[str, str], RatedGame] = {}
    played: Counter[RatedGame] = Counter()
    for game, options, count in matches.values_list("game", "options").annotate(n=Count("pk")).order_by("-n"):
        title = get_game(game).title_for(options) or ""
        played[spelt.setdefault((game, name_key(title)), RatedGame(game, title))] += count
    return sorted(played, key=lambda each: (-played[each], each))
