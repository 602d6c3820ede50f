"""ETags, 304s and Cache-Control."""

import gzip
from dataclasses import dataclass
from hashlib import blake2b

from django.http import HttpRequest, HttpResponse, HttpResponseNotModified
from django.middleware.gzip import re_accepts_gzip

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
    """Compares weakly, as If-None-Match asks: a quoted tag is found with or without its W/."""
    known: str = request.META.get("HTTP_IF_NONE_MATCH", "")
    return etag in known or known == "*"


@dataclass
class Packed:
    """A JSON body, ready to send."""

    plain: bytes
    zipped: bytes
    etag: str
    # Set once a caller with no token has been allowed to read it.
    public: bool = False

    @classmethod
    def of(cls, content: bytes, version: int | None = None) -> "Packed":
        return cls(content, gzip.compress(content, compresslevel=6, mtime=0), etag_of(content, version))

    def answer(self, request: HttpRequest, cache_control: str) -> HttpResponse:
        zipped = re_accepts_gzip.search(request.META.get("HTTP_ACCEPT_ENCODING", ""))
        etag = f"W/{self.etag}" if zipped else self.etag
        headers = {"ETag": etag, "Cache-Control": cache_control, "Vary": VARY}
        if already_has(request, self.etag):
            return HttpResponseNotModified(headers=headers)
        if zipped:
            headers["Content-Encoding"] = "gzip"
        return HttpResponse(self.zipped if zipped else self.plain, "application/json", headers=headers)
