"""Reading a request's JSON, and refusing what no route could store."""

import json
import re
from collections.abc import Iterable, Mapping
from typing import IO, Any

from django.utils.translation import gettext as _
from rest_framework.exceptions import ParseError, UnsupportedMediaType
from rest_framework.negotiation import DefaultContentNegotiation
from rest_framework.parsers import BaseParser
from rest_framework.renderers import BaseRenderer
from rest_framework.request import Request

from tournaments.wording import listed

MAX_DEPTH = 32
# Beyond this, JavaScript and spreadsheets no longer hold a whole number exactly.
MAX_NUMBER = 2**53 - 1
NOT_TEXT = re.compile("[\x00\ud800-\udfff]")


class JsonParser(BaseParser):
    media_type = "application/json"

    def parse(
        self, stream: IO[Any], media_type: str | None = None, parser_context: Mapping[str, Any] | None = None
    ) -> Any:
        try:
            value = json.loads(stream.read(), parse_int=_whole, parse_float=_real, parse_constant=_real)
        except RecursionError:
            raise _too_deep() from None
        except ValueError as error:
            raise ParseError(
                _("The body is not valid JSON: %(error)s.") % {"error": error}, "malformed_json"
            ) from None
        _check([value], depth=0)
        return value


class Negotiation(DefaultContentNegotiation):
    def select_parser(self, request: Request, parsers: Iterable[BaseParser]) -> BaseParser | None:
        parsers = list(parsers)
        if parser := super().select_parser(request, parsers):
            return parser
        wanted = listed((each.media_type for each in parsers), "or")
        raise UnsupportedMediaType(
            wanted, _("Send the body with the header Content-Type: %(wanted)s.") % {"wanted": wanted}
        )

    def select_renderer(
        self, request: Request, renderers: Iterable[BaseRenderer], format_suffix: str | None = None
    ) -> tuple[BaseRenderer, str]:
        """A path has one representation whatever Accept says, so a cache need keep only one."""
        renderer = next(iter(renderers))
        return renderer, renderer.media_type


def _real(text: str) -> float:
    number = float(text)
    if not abs(number) <= MAX_NUMBER:
        message = _("A number must lie between -%(most)s and %(most)s, and %(text)s does not.") % {
            "most": MAX_NUMBER,
            "text": text[:20],
        }
        raise ParseError(message, "bad_number")
    return number


def _whole(text: str) -> int:
    return int(_real(text))


def _check(values: Iterable[object], *, depth: int) -> None:
    if depth > MAX_DEPTH:
        raise _too_deep()
    for value in values:
        if isinstance(value, str) and (found := NOT_TEXT.search(value)):
            message = _("The body holds a character that cannot be stored (%(code)s).") % {
                "code": f"U+{ord(found[0]):04X}"
            }
            raise ParseError(message, "bad_character")
        if isinstance(value, dict):
            _check([*value, *value.values()], depth=depth + 1)
        elif isinstance(value, list):
            _check(value, depth=depth + 1)


def _too_deep() -> ParseError:
    return ParseError(_("JSON may be nested at most %(most)s levels deep.") % {"most": MAX_DEPTH}, "too_deep")
