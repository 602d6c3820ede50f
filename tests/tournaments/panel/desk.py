"""Using the panel through Django's test client."""

from html import unescape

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
