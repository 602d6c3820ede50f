"""Reading the level of a bot, for a stage's house bots and for bots that are entered."""

from django.utils.translation import gettext as _

from games.game import Game
from tournaments.models import Tournament
from tournaments.models.entrant import REMOTE
from tournaments.services.base.errors import Invalid


def read_bot_level(rules: Game, level: str, *, field: str) -> str:
    """The level as the game spells it; the strongest when none is named."""
    if not rules.bot_levels:
        raise Invalid(
            "no_bots",
            _("%(rules)s has no bots, because its rules are not known.") % {"rules": rules.name},
            field=field,
        )
    level = level.strip().lower() or rules.bot_levels[-1]
    if level not in rules.bot_levels:
        raise Invalid(
            "unknown_bot",
            _("The bot levels are %(bot_levels)s.") % {"bot_levels": ", ".join(rules.bot_levels)},
            field=field,
        )
    return level


def entrant_bot_levels(tournament: Tournament) -> list[str]:
    """The levels at which a bot can be entered: those that every planned game has, weakest first."""
    first, *others = (each.rules.bot_levels for each in tournament.planned_games)
    return [level for level in first if all(level in levels for levels in others)]


def takes_remote_bots(tournament: Tournament) -> bool:
    """Whether every stage is online. A program can sit only at a table that the server deals to."""
    return all(stage.online for stage in tournament.stages.all())


def read_entrant_bot(tournament: Tournament, level: str, *, field: str) -> str:
    """As `read_bot_level`, for a bot that has to play every planned game. It may also be remote."""
    if level.strip().lower() == REMOTE:
        if not takes_remote_bots(tournament):
            message = _("A remote bot can play only in a tournament whose stages are all online.")
            raise Invalid("remote_needs_online", message, field=field)
        return REMOTE
    for each in tournament.planned_games:
        level = read_bot_level(each.rules, level, field=field)
    return level
