"""Forgetting who a player was, while their results stand: `anonymise_player(actor=actor, player=player)`.

This is the one change that overwrites history, and it cannot be undone.
"""

import re
from collections.abc import Callable
from typing import Any

from django.db import transaction
from django.db.models import Q, QuerySet

from tournaments.limits import MAX_REASON
from tournaments.models import Adjustment, Match, Player, Round
from tournaments.services.base.actors import Actor, require_organiser
from tournaments.services.base.audit import log
from tournaments.services.base.locks import reread
from tournaments.services.clubs.players import lock_entries, rename_entries


@transaction.atomic
def anonymise_player(*, actor: Actor, player: Player) -> Player:
    require_organiser(actor, player.club_id)
    lock_entries(player)
    player = reread(player)
    if player.anonymised:
        return player
    history = player.club.audit_entries
    earlier = history.filter(data__player=player.pk).values_list("data", flat=True)
    words = {player.name, player.email, *(data.get("was", "") for data in earlier)} - {""}
    player.name, player.email, player.anonymised = f"Anonymous {player.pk}", "", True
    player.save()

    scrub = _scrubber(player, words)
    own = history.filter(entrant__player=player)
    own.update(actor_name=player.name)
    # A sign-up's receipt is a digest of the name and email.
    own.filter(action="entrant.signed_up").update(data={})
    history.filter(user=None, entrant=None, actor_name__in=words).update(actor_name=player.name)
    for rows, field in (
        (history.all(), "summary"),
        (history.all(), "reason"),
        (Match.objects.filter(tournament__entrants__player=player), "dispute"),
        (Round.objects.filter(match__tournament__entrants__player=player), "withdrawn_because"),
        (Adjustment.objects.filter(stage__tournament__entrants__player=player), "reason"),
    ):
        _rewrite(rows, field, words, scrub)
    for entry in history.filter(data__player=player.pk):
        entry.data.pop("was", None)
        entry.save(update_fields=["data"])
    log(actor, player.club, "player.anonymised", f"Anonymised a player, now {player}", player=player.pk)
    rename_entries(player)
    return player


def _scrubber(player: Player, words: set[str]) -> Callable[[str], str]:
    """Replaces whole words, and spares another player's longer name: "Ada" is not "Ada Example"."""
    folded = {word.casefold() for word in words}
    others = player.club.players.exclude(pk=player.pk).values_list("name", flat=True)
    longer = {name for name in others if any(word in name.casefold() for word in folded)}
    choices = "|".join(map(re.escape, sorted(words | longer, key=len, reverse=True)))
    pattern = re.compile(rf"(?<!\w)(?:{choices})(?!\w)", re.IGNORECASE)
    return lambda text: pattern.sub(
        lambda found: player.name if found[0].casefold() in folded else found[0], text
    )


def _rewrite(rows: QuerySet[Any], field: str, words: set[str], scrub: Callable[[str], str]) -> None:
    mentions = Q(*((f"{field}__icontains", word) for word in words), _connector=Q.OR)
    for pk, text in list(rows.filter(mentions).values_list("pk", field)):
        scrubbed = scrub(text) if field == "summary" else scrub(text)[:MAX_REASON]
        rows.model.objects.filter(pk=pk).update(**{field: scrubbed})
