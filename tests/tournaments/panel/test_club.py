from tests.factories import Event, make_organiser
from tests.tournaments.panel.desk import signed_in, words
from tournaments.services.base.tokens import actor_for_token
from tournaments.services.clubs.organisers import invite_organiser, reset_password


def test_a_co_organiser_can_be_removed():
    event = Event(0)
    client, club = signed_in(event.organiser.user), f"/admin/clubs/{event.tournament.club_id}/"
    kim = invite_organiser(actor=event.organiser, club=event.tournament.club, username="kim").user
    assert event.tournament.name in words(signed_in(kim).get("/admin/"))

    client.post(f"{club}organisers/{kim.pk}/remove/")
    assert "do not organise a club" in words(signed_in(kim).get("/admin/"))


def test_someone_from_another_club_is_added_by_name():
    own, other = make_organiser("Ours").user, make_organiser("Theirs").user
    url = f"/admin/clubs/{own.clubs.get().pk}/organisers/add/"
    signed_in(own).post(url, {"username": other.username})
    assert [club.name for club in other.clubs.all()] == ["Ours", "Theirs"]


def test_a_clubs_name_stays_text():
    user = make_organiser().user
    url = f"/admin/clubs/{user.clubs.get().pk}/rename/"
    response = signed_in(user).post(url, {"name": "<i>{club}</i>"}, follow=True)
    assert "Organisers of <i>{club}</i>" in words(response)
    assert "<i>" not in response.text


def test_the_token_works_and_the_password_changes_without_signing_out():
    sign_in = reset_password(user=make_organiser().user)
    client = signed_in(sign_in.user)
    assert actor_for_token(client.post("/admin/account/token/").context["secret"]).user == sign_in.user

    new = "a long new phrase"
    values = {"old_password": sign_in.password, "new_password1": new, "new_password2": new}
    assert "Changed your password" in words(client.post("/admin/account/password/", values, follow=True))
    sign_in.user.refresh_from_db()
    assert sign_in.user.check_password(new)


def test_namesakes_with_no_email_are_told_apart_before_a_merge():
    event = Event(0, name="<b>Open</b>")
    first, _, _ = (event.enter("Sam") for _ in range(3))
    client, players = signed_in(event.organiser.user), f"/admin/clubs/{event.tournament.club_id}/players/"
    assert "<b>Open</b>, as Sam (1)" in words(client.get(players))
    assert "As Sam (1)" in words(client.get(f"{players}{first.player_id}/"))
    choices = words(client.get(f"{players}{first.player_id}/merge/"))
    assert [f"<b>Open</b>, as Sam ({number})" in choices for number in (1, 2, 3)] == [False, True, True]
