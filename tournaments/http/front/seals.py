"""How any process can tell that someone's own answer is unchanged, though another process drew it.

The front adds a seal to the answer's ETag: digests of who asked for what, and of the stamp at the time. A
request that brings back the seal which it would get now needs no view. The digests are keyed, so a seal
gives nothing away and cannot be made up.
"""

import re
from collections.abc import Hashable
from hashlib import blake2s
from typing import NamedTuple

from django.conf import settings
from django.http import HttpResponseNotModified

from tournaments.http.front.exchange import Answer
from tournaments.http.keeping import Stamp
from tournaments.http.middleware.builds import BUILD_HEADER

SEALED = re.compile(r'((?:W/)?"[\w-]+)~([0-9a-f]{24})\.([0-9a-f]{24})"', re.ASCII)


class Seal(NamedTuple):
    """A digest for each of a stamp's parts."""

    revision: str
    leisurely: str

    @classmethod
    def of(cls, reader: Hashable, stamp: Stamp) -> "Seal":
        return cls(_digest(reader, stamp.revision), _digest(reader, stamp.leisurely))

    def put_on(self, answer: Answer) -> Answer:
        etag = answer.header(b"etag")
        if answer.status not in (200, 304) or not etag:
            return answer
        sealed = f'{etag[:-1]}~{self.revision}.{self.leisurely}"'.encode("latin-1")
        return answer._replace(headers=[*answer.headers_without(b"etag"), (b"etag", sealed)])


def unseal(etag: str) -> tuple[str, Seal | None]:
    """The ETag as its view gave it, and the seal if it has one."""
    found = SEALED.fullmatch(etag)
    return (f'{found[1]}"', Seal(found[2], found[3])) if found else (etag, None)


def unchanged(etag: str) -> Answer:
    headers = {"ETag": etag, "Cache-Control": "private, no-cache", "Vary": "Accept-Language, Cookie"}
    return Answer.of(HttpResponseNotModified(headers=headers | {BUILD_HEADER: settings.BUILD}))


def _digest(*values: object) -> str:
    # After an upgrade, the views are asked again.
    keyed = "seal", settings.SECRET_KEY, settings.BUILD, values
    return blake2s(repr(keyed).encode(), digest_size=12).hexdigest()
