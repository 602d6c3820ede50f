"""Everything that is cached or polled, read as a client that keeps its copy until the ETag changes."""

import re
from contextlib import contextmanager
from unittest import mock

from django.core.cache.backends.locmem import LocMemCache
from django.test import Client
from django.urls import resolve

from tests.tournaments.panel.desk import signed_in
from tournaments.http.keeping import keeping_of
from tournaments.services.base.built_once import BuiltOnce
from tournaments.services.base.tokens import entrant_path
from tournaments.services.reports.watching import look, read_topics

# Masked afresh in every answer.
CSRF_TOKEN = re.compile(r'name="csrfmiddlewaretoken" value="\w+"')


class Readers:
    """The public, P1's phone and the organiser."""

    def __init__(self, event):
        self.event, self.copies, self.stamps = event, {}, {}
        self.marks, self.sight = {}, None
        self.public, self.phone, self.desk = Client(), Client(), signed_in(event.organiser.user)
        self.phone.post(entrant_path(event["P1"]))

    def addresses(self):
        """Each with its reader, and what they follow on the stream to know when to read it again."""
        tournament, own = self.event.tournament, self.event["P1"]
        slug = tournament.slug
        for page in ("", "seating/", "bracket/", "projector/", "embed/"):
            yield self.public, f"/t/{slug}/{page}?live=1", "standings,seating"
        for body, watch in (("standings",) * 2, ("seating",) * 2, ("bracket", "standings,seating")):
            yield self.public, f"/api/v1/tournaments/{slug}/{body}/", watch
        yield self.public, f"/api/v1/clubs/{tournament.club_id}/ratings/{tournament.game}/", ""
        yield self.public, f"/t/{slug}/points/{own.pk}/?part", ""
        for season in tournament.seasons.all():
            for page in ("/s/{}/?live=1", "/s/{}/embed/?live=1", "/api/v1/seasons/{}/standings/"):
                yield self.public, page.format(season.slug), ""
        yield self.desk, f"/admin/t/{slug}/live/", "tables"
        yield self.phone, f"/play/as/{own.pk}/day/", f"entrant:{own.pk}"
        yield self.phone, f"/play/as/{own.pk}/news/", ""
        for match in tournament.matches.shown().filter(seats__entrant=own):
            watch = f"match:{match.pk}"
            yield self.public, f"/m/{match.pk}/?live=1", f"{watch},standings"
            yield self.public, f"/api/v1/matches/{match.pk}/", watch
            yield self.phone, f"/play/m/{match.pk}/{'online/' if match.dealt else ''}table/", watch

    def stale(self):
        """The addresses whose body has changed while a client was not told, or was left with the old one."""
        found = []
        addresses = [(*rest, read_topics(watch) if watch else ()) for *rest, watch in self.addresses()]
        topics = {topic for *_, some in addresses for topic in some}
        self.sight = look(self.event.tournament.pk, topics, before=self.sight)
        for client, url, topics in addresses:
            etag, body = self.copies.get(url, (None, None))
            if self._reaches_django(url, topics) or not etag:
                answer = client.get(url, headers={"If-None-Match": etag} if etag else {})
                assert answer.status_code in (200, 304, 404), (url, answer.status_code)
                if answer.status_code != 304:
                    self.copies[url] = etag, body = answer.get("ETag"), _body(answer)
            with _nothing_cached():
                if body != _body(client.get(url)):
                    found.append(url)
        return found

    def _reaches_django(self, url, topics):
        """A page asks only when its stream has news, and the front answers while the stamp is the same."""
        heard, self.marks[url] = self.marks.get(url), [self.sight.marks.get(topic) for topic in topics]
        if topics and heard == self.marks[url]:
            return False
        before, self.stamps[url] = self.stamps.get(url), _stamp(url)
        return before is None or before != self.stamps[url]

    def unread(self):
        """The addresses that have given no ETag, as a misspelt one would not."""
        return [url for url, (etag, _) in self.copies.items() if not etag]


def _body(answer):
    return CSRF_TOKEN.sub("", answer.text) if answer.status_code == 200 else answer.status_code


def _stamp(url):
    route = resolve(url.partition("?")[0])
    keeping = keeping_of(route.func)
    return keeping and keeping.stamp_of(*route.kwargs.values())


@contextmanager
def _nothing_cached():
    with (
        mock.patch.object(BuiltOnce, "get", lambda self, key, revision, build: build()),
        mock.patch.object(LocMemCache, "get", return_value=None),
    ):
        yield
