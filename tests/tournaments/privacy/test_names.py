"""The choice of names: what it gives, who sees which, and what cannot be guessed."""

import pytest

from tests.factories import Event, make_organiser, names, refused
from tests.support.api import Api
from tests.tournaments.panel.desk import Desk, words
from tournaments.names import shortened
from tournaments.services.archives import export_archive, import_archive
from tournaments.services.base.actors import Actor
from tournaments.services.clubs.anonymising import anonymise_player
from tournaments.services.clubs.merging import merge_players
from tournaments.services.clubs.players import create_player, update_player
from tournaments.services.clubs.privacy import set_club_privacy, set_public_name
from tournaments.services.clubs.seasons import create_season
from tournaments.services.clubs.setup import update_tournament
from tournaments.services.entrants.aliases import read_nickname
from tournaments.services.entrants.sign_up import sign_up
from tournaments.services.entrants.teams import set_teams
from tournaments.services.imports.results import import_results, read_results_upload
from tournaments.services.matches.confirmation import confirm
from tournaments.services.matches.rounds import submit_round

pytestmark = pytest.mark.django_db

PEOPLE = ["Anna Bright", "Anna Berger", "Tom Quill", "Zoe Adler"]
SHORT = ["Anna B.", "Anna B.\xa0(2)", "Tom Q.", "Zoe A."]


def night(shown_as="initial", people=PEOPLE, stages=(), **settings):
    event = Event(0, *stages, sign_up=True, **settings)
    set_club_privacy(actor=event.organiser, club=event.tournament.club, shown_as=shown_as)
    for name in people:
        event.enter(name)
    return event


def labels(tournament):
    return list(tournament.entrants.values_list("name", flat=True))


def listed(api, path, key="name"):
    return [row[key] for row in api.get(path)["results"]]


@pytest.mark.parametrize(
    ("name", "short"),
    [
        ("Anna Berger", "Anna B."),
        ("Anna-Lena Maria van der Berg", "Anna-Lena B."),
        ("Berger, Anna", "Anna B."),
        ("BERGER Anna", "Anna B."),
        ("LE GALL Yann", "Yann L."),
        ("DE LA TOUR Marie Claire", "Marie D."),
        ("BERGER Anna M.", "Anna B."),
        ("MARCHETTI Léa 6B", "Léa M."),
        ("Léa Marchetti, age 9", "Léa M."),
        ("TJ Berger", "TJ B."),
        ("Léa Marchetti, 9 ans", "Léa M."),
        ("Marchetti, Léa, 9 ans", "Léa M."),
        ("ANNA BERGER", "ANNA B."),
        ("Anna Berger, Jr.", "Anna B."),
        ("Anna Berger (class 4b)", "Anna B."),
        ("anna.berger@example.org", "anna B."),
        ("A.Berger", "A. B."),
        ("Zoé d’Épée", "Zoé D."),
        ("Anna", "Anna"),
        ("山田太郎", "山."),
        ("(Berger)", "(."),
    ],
)
def test_a_name_is_shortened(name, short):
    assert shortened(name) == short


def test_an_alias_is_the_same_in_every_tournament_and_outlasts_changes_to_others():
    first = night()
    second = Event(0, organiser=first.organiser)
    second.enter("Anna Berger")
    assert (labels(first.tournament), labels(second.tournament)) == (SHORT, [SHORT[1]])
    anonymised = anonymise_player(actor=first.organiser, player=first["Anna Bright"].player)
    update_player(actor=first.organiser, player=first["Tom Quill"].player, name="Tom Reed", email="")
    assert labels(first.tournament) == [anonymised.name, SHORT[1], "Tom R.", "Zoe A."]


def test_a_number_does_not_show_that_two_whole_names_are_the_same():
    event = night("whole", ["Sam Lee", "Sam Lee"])
    set_public_name(
        actor=event.organiser, player=event["Sam Lee"].player, shown_as="nickname", nickname="Ace"
    )
    assert labels(event.tournament) == ["Sam Lee", "Ace"]
    organiser = Api.of(event.organiser)
    shown = listed(organiser, f"tournaments/{event.tournament.slug}/entrants/", "display_name")
    assert shown == ["Sam Lee\xa0(1)", "Sam Lee\xa0(2)"]


def test_the_choice_changes_etags_and_can_be_undone(client):
    event = night("whole", stages=[{"format": "swiss", "table_size": 4, "heats": 1}])
    [match] = event.seat()
    submit_round(actor=event.organiser, match=match, number=1, data={"scores": [4, 3, 2, 1]})
    confirm(actor=event.organiser, match=match)
    club = event.tournament.club
    create_season(
        actor=event.organiser, club=club, tournaments=[event.tournament], name="Winter", slug="winter"
    )
    slug, choose = event.tournament.slug, f"clubs/{event.tournament.club_id}/privacy/"
    paths = [f"/t/{slug}/?live=1", f"/m/{match.pk}/?live=1", f"/api/v1/tournaments/{slug}/seating/"]
    paths += ["/s/winter/?live=1", "/api/v1/seasons/winter/standings/"]
    organiser = Api.of(event.organiser)
    for shown_as, surname_shown in (("initial", False), ("whole", True)):
        etags = {path: client.get(path)["ETag"] for path in paths}
        assert organiser.patch(choose, {"shown_as": shown_as})["shown_as"] == shown_as
        for path, etag in etags.items():
            response = client.get(path, headers={"If-None-Match": etag})
            assert (response.status_code, "Quill" in response.text) == (200, surname_shown), path
    assert sorted(names(match)) == sorted(PEOPLE)


def test_organisers_see_and_find_whole_names():
    event = night()
    set_teams(actor=event.organiser, tournament=event.tournament, teams={event["Tom Quill"].pk: "Red"})
    [match] = event.seat()
    submit_round(actor=event.organiser, match=match, number=1, data={"scores": [4, 3, 2, 1]})
    confirm(actor=event.organiser, match=match)
    api, desk, root = Api.of(event.organiser), Desk(event), f"tournaments/{event.tournament.slug}/"
    under = ["standings/", "teams/standings/", "seating/", "entrants/?search=quill", "history/", "matches/"]
    for path in [*(root + each for each in under), root + "exports/standings.csv", "players/?search=quill"]:
        Api().send("GET", path)
        assert "Tom Quill" in api.send("GET", path).text, path
    for screen in ("players", "standings", "history", "cards", "seeds", "teams"):
        assert "Tom Quill" in desk.read(screen), screen
    assert "Tom Quill" in desk.read("match", match)
    assert "Tom Quill In public: Tom Q." in desk.read("players", q="quill")
    for on_the_wall in ("by_table", "by_name", "score_sheets"):
        sheet = desk.read(on_the_wall, match.heat)
        assert "Tom Q." in sheet
        assert "Quill" not in sheet


def test_searching_and_sorting_give_no_surname_away(client):
    event = night()
    event.seat()
    slug = event.tournament.slug
    for api in (Api(), Api.of(make_organiser()), Api.of(Actor(entrant=event["Zoe Adler"]))):
        for path in ("players/", f"tournaments/{slug}/entrants/"):
            assert listed(api, f"{path}?search=berger") == []
            assert len(listed(api, f"{path}?search=anna")) == 2
        # By surname, the second Anna would come first.
        assert listed(api, "players/") == SHORT
    for path in (f"/t/{slug}/", f"/t/{slug}/seating/"):
        assert "Tom Q." in client.get(path, {"q": "tom"}).text
        assert "Tom Q." not in client.get(path, {"q": "quill"}).text


def test_signing_up_does_not_tell_a_right_guess_from_a_wrong_one():
    event = night()
    regular = create_player(actor=event.organiser, club=event.tournament.club, name="Ida Marsh")
    known = {regular.pk, *(each.player_id for each in event.entrants.values())}
    for guess, shown in (("Tom Quill", "Tom Q.\xa0(2)"), ("Tom Quinn", "Tom Q.\xa0(3)"), ("Ida Marsh", None)):
        answer = Api().create(f"tournaments/{event.tournament.slug}/sign-up/", {"name": guess})
        assert answer["player"] not in known
        assert answer["display_name"] == (shown or "Ida M.\xa0(2)")


def test_a_regular_is_still_known_by_name_and_email():
    event = night()
    details = {"name": "Ida Marsh", "email": "ida@example.org"}
    regular = create_player(actor=event.organiser, club=event.tournament.club, **details)
    assert sign_up(tournament=event.tournament, **details).player == regular
    assert sign_up(tournament=event.tournament, **details).player != regular


@pytest.mark.parametrize(
    ("shown_as", "says", "label"),
    [
        ("whole", "as you type it", "Ida Marsh"),
        ("initial", "an initial", "Ida M."),
        ("nickname", "nickname.", "Owl"),
    ],
)
def test_sign_up_says_what_will_be_public(client, shown_as, says, label):
    event = night(shown_as, [])
    path = f"/t/{event.tournament.slug}/join/"
    assert f"{says}" in words(client.get(path))
    assert "Anyone can see that name" in words(client.get(path))
    client.post(path, {"name": "Ida Marsh", "nickname": "Owl"})
    assert labels(event.tournament) == [label]


@pytest.mark.parametrize(
    "name",
    [
        "Jean-Luc Picardot",
        "Picardot, Jean Luc",
        "Jean‑Luc Picardot.",
        "Luc Picardot (4b)",
        "Luc Picardot, 9 ans",
    ],
)
def test_other_punctuation_does_not_make_a_whole_name_a_nickname(name):
    with refused("nickname_is_name", 400):
        read_nickname("Jean Luc Picardot", name)
    assert read_nickname("Jean Luc", name) == "Jean Luc"


@pytest.mark.parametrize(
    ("name", "nickname"), [("Tom O.", "Tommy"), ("Anna B.", "Annabel"), ("🎲 🎲", ""), ("राम शर्मा", "शर्मा")]
)
def test_a_nickname_that_is_not_the_whole_name_is_taken(name, nickname):
    assert read_nickname(nickname, name) == nickname


def test_bad_choices_are_refused():
    event = night()
    tom = {"actor": event.organiser, "player": event["Tom Quill"].player}
    for code, choice in [
        ("nickname_is_name", {"nickname": "quill tom!"}),
        ("too_long", {"nickname": "x" * 41}),
        ("invalid_choice", {"shown_as": "secret"}),
    ]:
        with refused(code, 400):
            set_public_name(**tom, **choice)


def test_a_wish_for_privacy_outlasts_a_merge_and_an_archive():
    event = night("whole")
    club, desk = event.tournament.club, {"actor": event.organiser}
    tom = set_public_name(**desk, player=event["Tom Quill"].player, shown_as="nickname", nickname="Ace")
    merge_players(**desk, keep=create_player(**desk, club=club, name="Thomas Quill"), duplicate=tom)
    assert labels(event.tournament)[2] == "Ace"
    set_club_privacy(**desk, club=club, shown_as="initial")
    update_tournament(**desk, tournament=event.tournament, listed=False)
    event.seat()
    other, data = make_organiser(), export_archive(**desk, tournament=event.tournament).content
    copy = import_archive(actor=other, club=other.user.clubs.get(), data=data)
    assert (labels(copy), copy.listed) == ([*SHORT[:2], "Ace", "Zoe A."], False)
    assert copy.entrants.get(name="Ace").player.name == "Thomas Quill"


def test_results_from_a_spreadsheet_go_by_whole_names():
    event = night()
    sheet = read_results_upload(source="Heat,Table,Name,Score\n1,1,Anna Berger,9\n1,1,Anna Bright,3")
    import_results(actor=event.organiser, tournament=event.tournament, rows=sheet.rows)
    assert event.order()[0] == SHORT[1]
    assert labels(event.tournament) == SHORT


def test_the_panel_sets_names_and_warns_of_a_team_that_gives_one_away():
    event = night("whole")
    desk, root = Desk(event), f"/admin/clubs/{event.tournament.club_id}/"
    set_teams(actor=event.organiser, tournament=event.tournament, teams={event["Tom Quill"].pk: "Team Quill"})
    assert "Team Quill" not in words(desk.client.get(f"{root}privacy/"))
    assert "Team Quill" in words(desk.client.post(f"{root}privacy/", {"shown_as": "nickname"}, follow=True))
    own = f"{root}players/{event['Zoe Adler'].player_id}/public-name/"
    assert "The public now sees “Zed”" in words(desk.client.post(own, {"nickname": "Zed"}, follow=True))
    assert labels(event.tournament) == [*SHORT[:3], "Zed"]
