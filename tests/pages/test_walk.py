import pytest

from tests.pages.scenes import a_busy_evening, online, quick
from tests.pages.walk import page_routes

# They only ever lead to another page.
SIGNPOSTS = {"quick/<token>/"}


@pytest.mark.django_db
@pytest.mark.slow
def test_every_route_is_opened_or_takes_only_posts():
    answers = {
        page.route: page.draw().status_code
        for scene in (a_busy_evening, online, quick)
        for page in scene()
        if page.route is not None
    }
    unopened = {
        route: answers.get(route) for route in page_routes() if answers.get(route) not in (200, 204, 405)
    }
    assert unopened == dict.fromkeys(SIGNPOSTS, 302), str(unopened)
