"""What every template that draws a match is given, a game's own templates included."""

from typing import Any

from tournaments.models import Match
from tournaments.services.progression.lineups import bots_at


def match_context(match: Match) -> dict[str, Any]:
    """For one of `Match.objects.whole()`. docs/architecture.md promises these names to outside games."""
    return {
        "match": match,
        "tournament": match.tournament,
        "game": match.game,
        "components": match.rules.describe(match.options),
        "names": [seat.name for seat in match.seats.all()],
        "bots": list(bots_at(match)),
    }
