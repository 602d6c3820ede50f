"""What every template that draws a match is given, a game's own templates included."""

from typing import Any

from tournaments.models import Match
from tournaments.services.progression.lineups import bots_at


def match_context(match: Match) -> dict[str, Any]:
    """The context for a match read with `whole()`. Outside games rely on these names: keep them."""
    return {
        "match": match,
        "tournament": match.tournament,
        "game": match.game,
        "components": match.rules.describe(match.options),
        "names": [seat.name for seat in match.seats.all()],
        "bots": list(bots_at(match)),
    }
