"""The two kinds of bearer token."""

import hashlib
import re
import secrets
from collections.abc import Iterator, Sequence
from typing import NamedTuple
from urllib.parse import urlsplit

from django.conf import settings
from django.db.models import Q, QuerySet
from django.utils import timezone
from django.utils.crypto import constant_time_compare, salted_hmac

from tournaments.models import Entrant, MergedEntry, OrganiserToken, Tournament, User
from tournaments.services.base.actors import Actor, require_organiser
from tournaments.services.base.changes import acting, announce
from tournaments.services.base.changes.clubs import TokenIssued
from tournaments.services.base.changes.entrants import LinkRevoked
from tournaments.services.base.locks import lock_tournaments, reread

ORGANISER_PREFIX = "rko_"
ENTRANT_TOKEN = re.compile(r"([0-9]{1,18})-[0-9a-f]{32}")


def entrant_token(entrant: Entrant) -> str:
    """The secret in an entrant's private link. It is derived, not stored, so it can be printed again."""
    return _derive(entrant.tournament, entrant.pk, entrant.token_generation)


def entrant_path(entrant: Entrant) -> str:
    return f"/p/{entrant_token(entrant)}/"


def entrant_link(entrant: Entrant, *, fallback_origin: str = "") -> str:
    """The private link, at the configured public address or else at the one that the request came to."""
    return f"{settings.PUBLIC_URL or fallback_origin}{entrant_path(entrant)}"


def is_this_machine_only(url: str) -> bool:
    return urlsplit(url).hostname in ("localhost", "127.0.0.1", "::1")


def revoke_link(*, actor: Actor, entrant: Entrant) -> Entrant:
    """Replace an entrant's private link.

    Whoever holds the old one loses the player's other nights too, as `entrants.onward_links` explains.
    """
    with acting():
        entries = lock_own_entries(entrant)
        entrant = reread(entrant)
        require_organiser(actor, entrant.tournament.club_id)
        others = entries.exclude(pk=entrant.pk)
        others.update(link_leads_on=False)
        entrant.link_leads_on = True
        for each in (entrant, *others.filter(link_passed_on=True).select_related("tournament")):
            each.token_generation, each.link_passed_on = each.token_generation + 1, False
            each.save(update_fields=["token_generation", "link_leads_on", "link_passed_on"])
            each.merged_entries.all().delete()
            announce(LinkRevoked(actor, each.tournament, each))
    return entrant


def lock_own_entries(entrant: Entrant) -> QuerySet[Entrant]:
    """An entry with all the others of its player, whose tournaments are now locked."""
    player = Entrant.objects.filter(pk=entrant.pk).values("player")
    entries = Entrant.objects.filter(Q(pk=entrant.pk) | Q(player__in=player))
    lock_tournaments(Tournament.objects.filter(pk__in=entries.values("tournament")))
    return entries


def issue_organiser_token(*, user: User) -> str:
    """A new token, shown this once. The organiser's earlier ones stop working."""
    token = ORGANISER_PREFIX + secrets.token_urlsafe(32)
    with acting():
        user.tokens.all().delete()
        OrganiserToken.objects.create(user=user, digest=_digest(token))
        announce(*(TokenIssued(Actor(user=user), club) for club in user.clubs.all()))
    return token


def actor_for_token(token: str) -> Actor | None:
    if token.startswith(ORGANISER_PREFIX):
        user = User.objects.filter(tokens__digest=_digest(token), is_active=True).first()
        return Actor(user=user) if user else None
    for entrant in entrants_for_tokens([token]):
        return Actor(entrant=entrant)
    return next(iter(quick_actors([token])), None)


def entrants_for_tokens(tokens: Sequence[str]) -> list[Entrant]:
    """The owners of those tokens that still work, in the same order. A quick match has no entrants."""
    owners = (claim.entrant for claim in _claims(tokens) if claim.is_of(claim.generation))
    return [entrant for entrant in dict.fromkeys(owners) if not entrant.tournament.is_quick]


def quick_actors(tokens: Sequence[str]) -> list[Actor]:
    """Who holds each of those tokens that opens a quick match, in the same order and in one query."""
    ids = _entries_named(tokens) if settings.QUICK_MATCHES else {}
    live = Entrant.objects.filter(tournament__expires_at__gt=timezone.now())
    named = live.select_related("tournament__quick").in_bulk(ids.values())
    return [
        Actor(entrant=entrant, quick=entrant.tournament.quick)
        for token, pk in ids.items()
        if (entrant := named.get(pk)) and constant_time_compare(token, entrant_token(entrant))
    ]


def quick_link(entrant: Entrant, *, fallback_origin: str = "") -> str:
    """The link to a seat at a quick match, or for its followers."""
    return f"{settings.PUBLIC_URL or fallback_origin}/quick/{entrant_token(entrant)}/"


def any_revoked(tokens: Sequence[str]) -> bool:
    """Whether one of these was a real link that an organiser has since replaced."""
    return any(claim.is_of(earlier) for claim in _claims(tokens) for earlier in range(1, claim.generation))


class _Claim(NamedTuple):
    """A token, not yet checked, with the entry that it names and the entrant whom that leads to."""

    token: str
    entry: int
    generation: int
    entrant: Entrant

    def is_of(self, generation: int) -> bool:
        return constant_time_compare(self.token, _derive(self.entrant.tournament, self.entry, generation))


def _entries_named(tokens: Sequence[str]) -> dict[str, int]:
    return {token: int(parts[1]) for token in tokens if (parts := ENTRANT_TOKEN.fullmatch(token))}


def _claims(tokens: Sequence[str]) -> Iterator[_Claim]:
    for token, pk in _entries_named(tokens).items():
        if found := Entrant.objects.with_tournament(pk):
            yield _Claim(token, pk, found[0].token_generation, found[0])
        elif merged := MergedEntry.objects.select_related("entrant__tournament").filter(pk=pk).first():
            yield _Claim(token, pk, merged.token_generation, merged.entrant)


def _derive(tournament: Tournament, entry: int, generation: int) -> str:
    message = f"{tournament.uid}:{entry}:{generation}"
    return f"{entry}-{salted_hmac('entrant token', message, algorithm='sha256').hexdigest()[:32]}"


def _digest(token: str) -> str:
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()
