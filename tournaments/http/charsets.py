"""Every request is read as UTF-8.

Django decodes a query by whatever charset the Content-Type names, before any middleware runs. Some charsets
make it fail there, and others yield characters that no database holds.
"""

import re
from collections.abc import Iterable
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

# A parameter with a star in its name carries a charset of its own.
NAMES_A_CHARSET = re.compile(r"charset|[^=]*\*", re.IGNORECASE)


def in_utf_8(application: WSGIApplication) -> WSGIApplication:
    def wrapped(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        if ";" in environ.get("CONTENT_TYPE", ""):
            environ["CONTENT_TYPE"] = without_charset(environ["CONTENT_TYPE"])
        return application(environ, start_response)

    return wrapped


def without_charset(content_type: str) -> str:
    kind, *parameters = content_type.split(";")
    return ";".join([kind, *(each for each in parameters if not NAMES_A_CHARSET.match(each.strip()))])
