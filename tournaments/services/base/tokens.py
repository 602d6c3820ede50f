"""The two kinds of bearer token."""

import hashlib
import re
import secrets
from collections.abc import Sequence
from urllib.parse import urlsplit

from django.conf import settings
from django.utils.crypto import constant_time_compare, salted_hmac

from tournaments.models import Entrant, OrganiserToken, User
from tournaments.services.base.actors import Actor
from tournaments.services.base.changes import acting, announce
from tournaments.services.base.changes.clubs import TokenIssued
from tournaments.services.base.changes.entrants import LinkRevoked
from tournaments.services.base.locks import organising, reread

ORGANISER_PREFIX = "rko_"
ENTRANT_TOKEN = re.compile(r"([0-9]{1,18})-[0-9a-f]{32}")


def entrant_token(entrant: Entrant) -> str:
    """Derived, not stored, so that it can be printed again."""
    return _derive(entrant, entrant.token_generation)


def entrant_path(entrant: Entrant) -> str:
    return f"/p/{entrant_token(entrant)}/"


def entrant_link(entrant: Entrant, *, fallback_origin: str = "") -> str:
    """The private link, at the configured public address or else at the one that the request came to."""
    return f"{settings.PUBLIC_URL or fallback_origin}{entrant_path(entrant)}"


def is_this_machine_only(url: str) -> bool:
    return urlsplit(url).hostname in ("localhost", "127.0.0.1", "::1")


def revoke_link(*, actor: Actor, entrant: Entrant) -> Entrant:
    with organising(actor, entrant.tournament_id) as tournament:
        entrant = reread(entrant)
        entrant.token_generation += 1
        entrant.save(update_fields=["token_generation"])
        announce(LinkRevoked(actor, tournament, entrant))
    return entrant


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
    return next((Actor(entrant=entrant) for entrant in entrants_for_tokens([token])), None)


def entrants_for_tokens(tokens: Sequence[str]) -> list[Entrant]:
    """The owners of those tokens that still work, in the same order."""
    return [
        entrant for token, entrant in _claims(tokens) if constant_time_compare(token, entrant_token(entrant))
    ]


def any_revoked(tokens: Sequence[str]) -> bool:
    """Whether one of these was a real link that an organiser has since replaced."""
    return any(
        constant_time_compare(token, _derive(entrant, generation))
        for token, entrant in _claims(tokens)
        for generation in range(1, entrant.token_generation)
    )


def _claims(tokens: Sequence[str]) -> list[tuple[str, Entrant]]:
    """Each token with the entrant whom it names, not yet checked."""
    ids = {token: int(parts[1]) for token in tokens if (parts := ENTRANT_TOKEN.fullmatch(token))}
    return [(token, entrant) for token, pk in ids.items() for entrant in Entrant.objects.with_tournament(pk)]


def _derive(entrant: Entrant, generation: int) -> str:
    message = f"{entrant.tournament.uid}:{entrant.pk}:{generation}"
    return f"{entrant.pk}-{salted_hmac('entrant token', message, algorithm='sha256').hexdigest()[:32]}"


def _digest(token: str) -> str:
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()
