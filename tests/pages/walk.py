"""Every page of the site, in its interesting states, for the tests of language and of access.

The routes come from the URLconf, so a new one is visited without being named. If no scene can open it,
test_walk.py fails: give `scenes.a_busy_evening` something to show there, and a value for each new part.
"""

from dataclasses import dataclass, field

from django.test import Client

from tests.support.routes import PARAMETER, fill, routes

# The API answers programs. Its manual is drawn by Swagger UI, in English.
NOT_PAGES = ("api/", "favicon.ico", "words/")


@dataclass(frozen=True)
class Page:
    client: Client
    address: str
    # What is posted to get the page, if it is the answer to a form.
    sent: dict | None = None
    route: str | None = field(default=None, kw_only=True)

    def draw(self, language="en-gb"):
        headers = {"Accept-Language": language}
        if self.sent is None:
            return self.client.get(self.address, headers=headers)
        return self.client.post(self.address, self.sent, headers=headers, follow=True)


def page_routes():
    return [route for route in routes() if not route.startswith(NOT_PAGES)]


def every_route(client, chosen, values):
    """A `Page` at each route that is `chosen`. `values` has each part of an address by its name."""
    for route in filter(chosen, page_routes()):
        parts = {part: values.get(part, 0) for part in PARAMETER.findall(route)}
        yield Page(client, "/" + fill(route, parts), route=route)


def is_html(response):
    return response.get("Content-Type", "").startswith("text/html") and bool(response.getvalue())


def is_whole_page(response):
    return is_html(response) and "</html>" in response.text
