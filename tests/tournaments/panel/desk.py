"""Using the panel through Django's test client."""

import re
from html import unescape
from html.parser import HTMLParser

from django.test import Client
from django.urls import reverse
from django.utils.html import strip_tags

from tests.factories import Event

SWISS_THEN_FINAL = (
    {"format": "swiss", "table_size": 4, "heats": 1},
    {"format": "knockout", "table_size": 4, "entrants": 4},
)


class Desk:
    """An event's organiser, signed in. Screens go by name, and the tournament's slug is filled in."""

    def __init__(self, event):
        self.event = event
        self.client = signed_in(event.organiser.user)

    def url(self, name, *subjects):
        return reverse(f"admin:{name}", args=[self.event.tournament.slug, *(each.pk for each in subjects)])

    def get(self, name, /, *subjects, **query):
        response = self.client.get(self.url(name, *subjects), query)
        assert response.status_code == 200
        return response

    def open(self, name, /, *subjects):
        return Tab(self.client, self.get(name, *subjects))

    def read(self, name, /, *subjects, **query):
        return words(self.get(name, *subjects, **query))

    def post(self, name, /, *subjects, **values):
        """The words of the page that the organiser ends up on."""
        return words(self.client.post(self.url(name, *subjects), values, follow=True))


def signed_in(user):
    client = Client()
    client.force_login(user, backend="django.contrib.auth.backends.ModelBackend")
    return client


def words(response):
    """What a page says, without the frame round it."""
    html = response.text
    inner = html[html.index("<main") : html.index("</main>")] if "<main" in html else html
    return " ".join(unescape(strip_tags(inner)).split())


class Tab(HTMLParser):
    """A page left open in a browser: its first form that posts, which can be sent at any later time."""

    def __init__(self, client, response):
        super().__init__()
        self.client, self.values, self.text = client, {}, words(response)
        self.url = response.request["PATH_INFO"]
        self._inside, self._name = False, None
        html = re.sub(r"<template.*?</template>", "", response.text, flags=re.DOTALL)
        html = html[html.index("<main") :]
        self.feed(html[html.index('<form method="post"') :].partition("</form>")[0])

    def handle_starttag(self, tag, attrs):
        attrs = dict(attrs)
        name = None if "disabled" in attrs else attrs.get("name")
        if tag in ("select", "textarea"):
            self._name, self._inside = name, tag == "textarea"
        elif tag == "option" and self._name and ("selected" in attrs or self._name not in self.values):
            self.values[self._name] = attrs["value"]
        elif tag == "input" and name and attrs["type"] not in ("radio", "checkbox"):
            self.values[name] = attrs.get("value", "")
        elif tag == "input" and name and "checked" in attrs:
            self.values[name] = attrs.get("value", "on")

    def handle_data(self, data):
        if self._inside:
            self.values[self._name], self._inside = data.removeprefix("\n"), False

    def send(self, changes=None, **more):
        """The response that the browser ends up with. A value of None unticks a box."""
        values = self.values | (changes or {}) | more
        sent = {name: value for name, value in values.items() if value is not None}
        return self.client.post(self.url, sent, follow=True)


def as_shown(*forms):
    """What a browser would send for these forms if nothing were touched."""
    fields = (field for form in forms for field in form if not field.field.disabled)
    return {field.html_name: field.value() for field in fields if field.value() not in (None, False)}


def corrected_after_the_cut(**settings):
    """The final has a round in it, and a correction has since put its table's last player first."""
    event = Event(8, *SWISS_THEN_FINAL, **settings)
    first, _ = event.play_heat()
    (final,) = event.seat()
    event.score(final, confirmed=False)
    last = max(first.seats.all(), key=lambda seat: seat.place)
    event.score(first, last.name)
    return event, final, last.entrant
