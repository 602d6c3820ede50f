from tests.factories import Event, names
from tests.tournaments.panel.desk import Desk, words
from tournaments.models import Match

HEADER = "heat,table,name,score\n"


def checked(desk, text, **options):
    return desk.client.post(desk.url("results"), {"text": text, **options})


def imported(desk, preview):
    return desk.post("import_results", sheet=preview.context["sheet"])


def test_a_sheet_is_shown_and_then_imported_once():
    desk = Desk(Event(1))
    preview = checked(desk, HEADER + "1,1,P1,0\n1,1,<b>Zoë</b>,7.5")
    assert "1 player will be entered: <b>Zoë</b>" in words(preview)
    assert "Import 1 result" in words(preview)
    assert not Match.objects.exists()
    imported(desk, preview)
    imported(desk, preview)
    assert Match.objects.get().rounds.get().data == {"scores": [0, 7.5]}


def test_a_refusal_keeps_what_was_pasted_and_a_choice_settles_it():
    desk, text = Desk(Event(0)), "heat;name;score\n1;Ada;1.250\n1;Bo;900"
    page = words(checked(desk, text))
    assert "Row 2: “1.250” could be" in page
    assert "1;Bo;900" in page
    assert "Ada 1250" in words(checked(desk, text, decimal=","))
    assert "Check the results first" in desk.post("import_results", sheet="made up")


def test_only_results_that_the_preview_showed_are_replaced():
    desk = Desk(Event(4))
    [match] = desk.event.seat()
    text = HEADER + "".join(f"1,1,{name},{score}\n" for score, name in enumerate(names(match)))
    early = checked(desk, text)
    desk.event.score(match)
    assert "has other scores or places already" in imported(desk, early)
    assert Match.objects.get().evidence == "checked"
    preview = checked(desk, text)
    assert "which the sheet will replace" in words(preview)
    imported(desk, preview)
    assert Match.objects.get().evidence == "imported"


def test_the_import_is_still_offered_once_the_players_are_in():
    assert "Import results that were played already" in Desk(Event(4)).read("players")
