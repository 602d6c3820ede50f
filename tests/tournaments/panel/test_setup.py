from itertools import cycle

import pytest

from games.registry import all_games
from tests.factories import Event, make_organiser
from tests.tournaments.panel.desk import Desk, as_shown, signed_in, words
from tournaments.models import Tournament
from tournaments.panel.setup.presets import SHAPES
from tournaments.services.clubs.stages import settings_of

NEW = "/admin/new/set-up/?preset="


def submit(client, url, changes, **headers):
    context = client.get(url).context
    sheet = context["sheet"]
    forms = (
        sheet.basics,
        sheet.scoring,
        *sheet.options.values(),
        sheet.stages.management_form,
        *sheet.stages,
    )
    return client.post(url, as_shown(*forms, context["expected"]) | changes, headers=headers)


@pytest.fixture
def client():
    return signed_in(make_organiser().user)


@pytest.mark.parametrize(("preset", "game"), list(zip(SHAPES, cycle(all_games()))))
def test_a_preset_needs_only_a_name(client, preset, game):
    response = submit(client, NEW + preset, {"name": "Friday", "game": game.slug})

    tournament = Tournament.objects.get()
    # A league is a season of that name, and this is its first night.
    slug = "friday-1" if preset == "league" else "friday"
    assert response.url == f"/admin/t/{slug}/players/"
    assert (tournament.options, tournament.public) == (game.read_options(None), True)
    assert [stage.format for stage in tournament.stages.all()] == [s["format"] for s in SHAPES[preset].stages]


def test_the_fields_reach_the_tournament_and_survive_saving_again(client):
    changes = {
        "name": "Cup",
        "bag-of-chips-edition": "2026",
        "kind": "custom",
        "size_4": "10, 6, 2.5, 0",
        "bye": "3",
        "tiebreak_0": "lot",
        "tiebreak_1": "",
        "tiebreak_4": "wins",
        "stages-0-online": "on",
        "stages-0-duplicate": "on",
        "stages-1-DELETE": "on",
    }
    submit(client, NEW + "swiss-top-cut", changes)
    cup = Tournament.objects.get()
    (stage,) = cup.stages.all()
    assert (cup.options, cup.tiebreaks) == ({"edition": "2026"}, ["lot", "share", "head_to_head", "wins"])
    assert (cup.scale["custom"]["4"], cup.scale["bye"]) == (["10", "6", "2.5", "0"], "3")
    assert (stage.online, stage.duplicate) == (True, True)

    assert submit(client, "/admin/t/cup/set-up/", {}).status_code == 302
    assert cup.audit_entries.count() == 1


@pytest.mark.parametrize(
    ("changes", "where", "message"),
    [
        ({"game": "swap", "stages-1-table_size": 6}, "stages-1-table_size", "Swap seats 2 to 4"),
        ({"stages-0-DELETE": "on", "stages-1-advance": 4}, "stages-1-advance", "4"),
        ({"game": "score-sheet", "stages-0-fill": "bots"}, "stages-0-fill", "has no bots"),
        ({"game": "swap", "swap-show_red": "blue"}, None, "colours must differ"),
        ({"kind": "custom", "size_3": "1 2 3"}, None, "cannot earn more"),
        ({"tiebreak_0": "lot"}, None, "listed twice"),
        ({"stages-0-DELETE": "on", "stages-1-DELETE": "on"}, None, "from 1 to 8 stages"),
    ],
)
def test_a_refusal_stands_by_its_field_and_keeps_what_was_typed(client, changes, where, message):
    response = submit(client, NEW + "swiss-top-cut", {"name": "Kept as typed", **changes})

    assert message in words(response)
    assert 'value="Kept as typed"' in response.text
    marked = [field.html_name for form in response.context["sheet"].parts() for field in form if field.errors]
    assert marked == ([where] if where else [])
    assert not Tournament.objects.exists()


def test_another_club_cannot_be_chosen(client):
    theirs = make_organiser("Theirs").user.clubs.get()
    response = submit(client, NEW, {"name": "Cuckoo", "club": theirs.pk})
    assert response.status_code == 200
    assert "Theirs" not in response.text
    assert not Tournament.objects.exists()


def test_what_it_comes_to_is_shown_without_saving(client):
    shown = words(submit(client, NEW + "swiss-top-cut", {"players": 13}, HX_Request="true"))
    assert "Swiss: 3 heats at 1 table of 4 and 3 of 3. Top 8: 2 heats, starting at 2 tables of 4." in shown
    assert "2 h 5 min" in shown
    assert "needs 2 players" in words(submit(client, NEW, {"players": 1}, HX_Request="true"))
    assert not Tournament.objects.exists()


def test_a_running_tournament_takes_another_heat_but_not_another_game():
    desk = Desk(Event(8))
    desk.event.seat()
    before = settings_of(desk.event.tournament.stages.get())

    submit(desk.client, desk.url("setup"), {"stages-0-heats": 5, "game": "swap", "stages-0-DELETE": "on"})

    assert Tournament.objects.get().game == "score-sheet"
    assert settings_of(desk.event.tournament.stages.get()) == before | {"heats": 5}


def test_copying_and_deleting():
    desk = Desk(Event(4))
    assert "Who is playing?" in desk.post("copy", name="Again")
    desk.post("delete")
    assert Tournament.objects.count() == 2
    desk.post("delete", sure="on")
    assert Tournament.objects.get().name == "Again"
