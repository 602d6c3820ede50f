"""Parts of a page that are drawn far more often than they differ."""

from hashlib import blake2s

from django import template
from django.template.base import FilterExpression, NodeList, Parser, Token
from django.utils.translation import get_language

from tournaments.services.base.built_once import BuiltOnce

register = template.Library()


@register.tag
def remember(parser: Parser, token: Token) -> template.Node:
    """`{% remember 100 card size %}…{% endremember %}` keeps the latest 100 drawings in each process.

    Name every value that the part shows, as plain data whose `repr` tells all of it. A drawing is found by
    those values and the language, so it is never out of date.
    """
    _, most, *values = token.split_contents()
    part = parser.parse(("endremember",))
    parser.delete_first_token()
    return _Remembered(part, [parser.compile_filter(each) for each in values], int(most))


class _Remembered(template.Node):
    def __init__(self, part: NodeList, values: list[FilterExpression], most: int) -> None:
        self.nodelist, self._values = part, values
        self._drawings: BuiltOnce[str] = BuiltOnce(size=most)

    def render(self, context: template.Context) -> str:
        shown = repr([value.resolve(context) for value in self._values])
        key = get_language(), blake2s(shown.encode()).digest()
        return self._drawings.get(key, None, lambda: self.nodelist.render(context))
