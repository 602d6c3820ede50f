"""The language in which a player reads, kept for their email."""

from django.utils.translation import get_language

from tournaments.models import Entrant, Player


def remember_language(entrant: Entrant) -> None:
    """Store the active language as the player's. Call it only in a request of their own."""
    language = get_language()
    other = Player.objects.filter(pk=entrant.player_id or 0, anonymised=False).exclude(language=language)
    if other.exists():
        other.update(language=language)
