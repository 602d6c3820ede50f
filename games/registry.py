"""The games that can be played: those built in, and those that installed packages offer."""

from functools import cache
from importlib.metadata import entry_points

from games.bag_of_chips.game import BagOfChips
from games.game import Game
from games.reading import spelling
from games.refusal import Refusal
from games.score_sheet.game import ScoreSheet
from games.swap.game import Swap
from games.wording import quote
from roundkeeper.messages import Listed, Message

ENTRY_POINT_GROUP = "roundkeeper.games"
BUILT_IN: tuple[type[Game], ...] = (BagOfChips, Swap, ScoreSheet)


@cache
def _games() -> dict[str, Game]:
    games = {game.slug: game() for game in BUILT_IN}
    for entry in sorted(entry_points(group=ENTRY_POINT_GROUP), key=lambda entry: entry.name):
        offered = entry.load()
        game = offered() if isinstance(offered, type) else offered
        if not isinstance(game, Game):
            raise TypeError(f"The entry point {entry.value} is not a games.game.Game.")
        if game.slug in games:
            raise ValueError(f"The entry point {entry.value} takes the slug '{game.slug}', which is in use.")
        games[game.slug] = game
    return games


def all_games() -> list[Game]:
    return list(_games().values())


def get_game(slug: object) -> Game:
    if game := _games().get(spelling(slug)):
        return game
    raise Refusal(
        "unknown_game",
        Message("The game must be {games}, not {given}.", games=Listed(_games(), "or"), given=quote(slug)),
    )
