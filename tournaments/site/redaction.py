"""Keeps secrets out of the logs, whichever library writes the line."""

import logging
import re

SECRETS = re.compile(
    r"""
      (?P<link>     (?:/|%2F) p (?:/|%2F)+ | /webhooks/ \d{15,} / )  [^/\s'"?&]+
    | (?P<header>   \b Bearer \s+ )           [^\s'"]+
    | (?P<query>    token= )                  [^\s'"&]+
    | (?P<password> :// [^:/@\s]* : )         [^@\s]+ (?=@)
    | \b whsec_ [\w+/=]+         # a webhook's secret
    | \b rko_ [\w-]+             # an organiser's token, wherever it stands
    | rkl_ \w+                   # a one-time link's, also after an escaped slash
    | \b \d+ - [0-9a-f]{32}      # an entrant's
    """,
    re.IGNORECASE | re.VERBOSE,
)


class RedactingFormatter(logging.Formatter):
    """Works on the finished text, so that tracebacks are covered too."""

    def format(self, record: logging.LogRecord) -> str:
        return SECRETS.sub(r"\g<link>\g<header>\g<query>\g<password>[hidden]", super().format(record))
