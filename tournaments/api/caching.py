"""ETags, 304s and Cache-Control."""

from hashlib import blake2b

from django.http import HttpRequest

from tournaments.http import keeping

# A cache may keep the body, but asks before each use: a 304 is cheap, and nothing is ever stale.
SHARED = "public, no-cache"
# An answer to a token may hold other tokens, so it is kept nowhere.
UNSHARED = "private, no-store"
VARY = "Accept-Encoding, Authorization"


def etag_of(content: bytes, version: int | None = None) -> str:
    """A match's ETag begins with its version, so that it can come back in If-Match."""
    digest = blake2b(content, digest_size=10).hexdigest()
    return f'"{digest}"' if version is None else f'"{version}-{digest}"'


def already_has(request: HttpRequest, etag: str) -> bool:
    return keeping.already_has(request.META.get("HTTP_IF_NONE_MATCH", ""), etag)
