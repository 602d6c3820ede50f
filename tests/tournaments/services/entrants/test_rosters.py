import io
import json

import pytest
from django.core.management import CommandError, call_command

from tests.factories import Event, make_organiser, refused
from tournaments.models import Player
from tournaments.services.clubs.players import create_player
from tournaments.services.entrants.rosters import import_roster, preview_roster, read_upload

pytestmark = pytest.mark.django_db


def asked(event, text):
    return {"actor": event.organiser, "tournament": event.tournament, "rows": read_upload(source=text).rows}


def verdicts(event, text):
    return [row.verdict for row in preview_roster(**asked(event, text))]


def know(event, name, email=""):
    return create_player(actor=event.organiser, club=event.tournament.club, name=name, email=email)


def test_the_preview_tells_each_kind_of_row_and_saves_nothing():
    event = Event(1)
    for name, email in [("Ada", "a@example.org"), ("Sam", ""), ("Sam", ""), ("Eve", "e@example.org")]:
        know(event, name, email)
    text = "name,email\np1,\nADA,A@example.org\nSam,\nEve,other@example.org\nZoe,"
    assert verdicts(event, text) == ["entered", "known", "choice", "choice", "new"]
    assert Player.objects.count() == 5


def test_importing_twice_adds_nobody_though_names_and_emails_are_shared():
    event = Event(0)
    text = "name,email\nSam,\nSam,\nSam,s@example.org\nAda,home@example.org\nBo,home@example.org"
    assert len(import_roster(**asked(event, text))) == 5
    assert verdicts(event, text) == ["entered"] * 5
    assert import_roster(**asked(event, text)) == []
    assert len(import_roster(**asked(event, text + "\nSam,"))) == 1


def test_a_shared_email_is_a_question_and_never_an_identity():
    event = Event(0)
    parent = know(event, "Ada", "home@example.org")
    child = "name,email\nKit,home@example.org"
    [row] = preview_roster(**asked(event, child))
    assert (row.verdict, row.player, row.candidates) == ("choice", None, (parent,))
    both = child + "\nAda,home@example.org"
    assert verdicts(event, both) == ["new", "known"]
    assert [each.name for each in import_roster(**asked(event, both))] == ["Kit", "Ada"]
    assert verdicts(event, child) == ["entered"]


def test_choices_are_followed_and_safe_to_send_again():
    event = Event(0)
    _, sam, eve, _ = (know(event, *each) for each in [["Sam"], ["Sam"], ["Eve", "e@example.org"], ["Bo"]])
    request = asked(event, "name,email\nSam,\nEve,new@example.org\nBo,")
    with refused("unknown_choice", 400):
        import_roster(**request, choices={0: eve.pk})
    choices = {0: sam.pk, 1: eve.pk, 2: None}
    assert [entrant.player for entrant in import_roster(**request, choices=choices)][:2] == [sam, eve]
    assert import_roster(**request, choices=choices) == []
    assert Player.objects.count() == 5


def test_seeds_place_the_newcomers_among_the_entered():
    event = Event(2)
    import_roster(**asked(event, "name,seed\nLast,\nThird,3\nFirst,1\nFourth,3"))
    names = [entrant.name for entrant in event.tournament.entrants.all()]
    assert names == ["First", "P1", "Third", "Fourth", "P2", "Last"]


def test_a_full_field_is_entered_in_bulk_and_one_more_saves_nothing(django_assert_max_num_queries):
    event = Event(0)
    text = "name,seed\n" + "\n".join(f"Player {number},{4096 - number}" for number in range(4096))
    with django_assert_max_num_queries(140):
        assert import_roster(**asked(event, text))[0].name == "Player 4095"
    with refused("too_many_entrants", 400):
        import_roster(**asked(event, "Zoe"))
    assert Player.objects.count() == 4096


def test_another_clubs_organiser_learns_nothing():
    with refused("not_organiser", 403):
        preview_roster(**asked(Event(1), "P1") | {"actor": make_organiser()})


def test_the_command_prints_what_it_read_and_enters_only_when_told(tmp_path):
    event, path, out = Event(0), tmp_path / "players.csv", io.StringIO()
    path.write_bytes("Naam;Plaatsing\nZoë;1\n".encode("cp1252"))
    call_command("roster", path, stdout=out)
    assert json.loads(out.getvalue()) == [{"name": "Zoë", "email": "", "seed": 1}]
    assert not Player.objects.exists()
    call_command("roster", path, into=event.tournament.slug)
    assert event.order() == ["Zoë"]
    with pytest.raises(CommandError, match="no tournament 'nowhere'"):
        call_command("roster", path, into="nowhere")


def test_the_command_points_to_a_bad_email_and_can_go_on_without_it(tmp_path):
    path, out, err = tmp_path / "players.csv", io.StringIO(), io.StringIO()
    path.write_text("name,email\nAda,ada@example.org\nBo,bo@example\n")
    with pytest.raises(CommandError, match=r"Row 3: “bo@example” .* skipping bad emails"):
        call_command("roster", path)
    call_command("roster", path, "--skip-bad-emails", stdout=out, stderr=err)
    assert [row["email"] for row in json.loads(out.getvalue())] == ["ada@example.org", ""]
    assert "Row 3" in err.getvalue()
