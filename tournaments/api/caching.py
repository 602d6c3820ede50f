"""ETags and Cache-Control, for caches outside the server."""

from hashlib import blake2b

# A cache may keep the body, but asks before each use: a 304 is cheap, and nothing is ever stale.
SHARED = "public, no-cache"
# An answer to a token may hold other tokens, so it is kept nowhere.
UNSHARED = "private, no-store"
VARY = "Accept-Encoding, Authorization"


def etag_of(content: bytes, version: int | None = None) -> str:
    """A match's ETag begins with its version, so that it can come back in If-Match."""
    digest = blake2b(content, digest_size=10).hexdigest()
    return f'"{digest}"' if version is None else f'"{version}-{digest}"'
