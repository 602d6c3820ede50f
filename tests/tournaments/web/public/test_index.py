import pytest
from django.template.loader import render_to_string

from tests.factories import SWISS, Event
from tests.tournaments.web.public.reading import words

pytestmark = pytest.mark.django_db


def test_tournaments_in_play_come_first(client):
    assert "No public tournaments yet" in words(client.get("/"))
    Event(4, name="Running").seat()
    Event(0, name="Soon", game="swap", sign_up=True)
    Event(4, {**SWISS, "heats": 1}, name="Over").play_to_the_end()

    page = words(client.get("/"))

    order = ["Playing now", "Running", "Coming up", "Sign-up open Soon Swap · 0 entrants", "Finished", "Over"]
    assert sorted(order, key=page.index) == order
    assert "Running" not in words(client.get("/?q=soon"))


@pytest.mark.parametrize("name", ["400", "403", "403_csrf", "404", "500"])
def test_an_error_page_needs_no_request_and_no_query(name, django_assert_num_queries):
    with django_assert_num_queries(0):
        assert "See the tournaments" in render_to_string(f"{name}.html")
