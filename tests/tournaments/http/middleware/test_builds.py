import re

import pytest

from tests.factories import Event
from tournaments.site.builds import build_of


def test_a_build_changes_with_a_files_contents_or_name_but_not_its_place(tmp_path):
    def build(folder, name, text):
        (tmp_path / folder / "js").mkdir(parents=True)
        (tmp_path / folder / "js" / name).write_text(text)
        return build_of([tmp_path / folder])

    first = build("a", "pad.js", "1")
    assert build("b", "pad.js", "1") == first
    assert len({first, build("c", "pad.js", "2"), build("d", "mat.js", "1")}) == 3


@pytest.mark.django_db
def test_a_page_names_the_files_of_its_own_build(client, settings):
    page = client.get("/")
    files = re.findall(r'"(/static/[^"]+)"', page.text)

    assert {path.split("/")[2] for path in files} == {page["X-Roundkeeper-Build"]} == {settings.BUILD}
    assert {client.get(path).status_code for path in files} == {200}
    assert client.get("/static/site/js/live.js").status_code == 200
    assert client.get("/static/00000000/site/js/live.js").status_code == 404


def test_only_a_page_of_the_first_release_is_told_to_reload_even_if_its_answer_is_kept(front, settings):
    path = f"/t/{Event(4).tournament.slug}/?live=1"
    script, page = {"HX_Request": "true"}, {"HX_Request": "true", "Referer": front.url}
    today = page | {"X_Roundkeeper_Build": settings.BUILD}

    answers = [front.get(path, **headers) for headers in (today, page, today, script)]

    assert ["HX-Refresh" in answer.headers for answer in answers] == [False, True, False, False]
    assert answers[2].headers["X-Roundkeeper-Build"] == settings.BUILD
