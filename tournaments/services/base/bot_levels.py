"""Reading the level of a bot, for a stage's house bots and for bots that are entered."""

from games.game import Game
from tournaments.services.base.errors import Invalid


def read_bot_level(rules: Game, level: str, *, field: str) -> str:
    """The level as the game spells it; the strongest when none is named."""
    if not rules.bot_levels:
        raise Invalid("no_bots", f"{rules.name} has no bots, because its rules are not known.", field=field)
    level = level.strip().lower() or rules.bot_levels[-1]
    if level not in rules.bot_levels:
        raise Invalid("unknown_bot", f"The bot levels are {', '.join(rules.bot_levels)}.", field=field)
    return level
