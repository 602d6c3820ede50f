"""One-time links, from the person who makes one to the person who opens it."""

import logging
from io import StringIO
from urllib.parse import quote, urlsplit

import pytest
from django.core.management import CommandError, call_command
from django.test import Client
from django.utils import timezone

from tests.factories import make_organiser
from tests.tournaments.panel.desk import signed_in, words
from tournaments.models import AccountLink, AuditEntry, Club, User
from tournaments.services.base.actors import SERVER, Actor
from tournaments.services.base.errors import Forbidden
from tournaments.services.base.tokens import actor_for_token, issue_organiser_token
from tournaments.services.clubs import account_links as links
from tournaments.services.clubs.demo_account import demo_password
from tournaments.services.clubs.organisers import (
    add_organiser,
    create_organiser,
    invite_organiser,
    remove_organiser,
)
from tournaments.site.redaction import RedactingFormatter

PHRASE = "a long new phrase"


def path(link):
    return urlsplit(link if isinstance(link, str) else links.link_url(link)).path


def use(link, client=None, **values):
    return (client or Client()).post(path(link), {"password": PHRASE, "again": PHRASE} | values, follow=True)


def printed(*arguments):
    call_command(*arguments, stdout=(out := StringIO()), stderr=StringIO())
    return out.getvalue().strip()


@pytest.fixture
def ada():
    return make_organiser("Ours")


@pytest.fixture
def club(ada):
    return ada.user.clubs.get()


@pytest.fixture
def kim(ada, club):
    return invite_organiser(actor=ada, club=club, username="kim").user


def test_an_invitation_survives_a_reload_and_a_slip_and_works_once(ada, club):
    desk, invite = signed_in(ada.user), f"/admin/clubs/{club.pk}/organisers/invite/"
    page, again = (desk.post(invite, {"note": "<b>Kim"}, follow=True) for _ in range(2))
    link = page.context["url"]
    assert again.context["url"] == link
    assert "Invitation for <b>Kim" in words(desk.get(f"/admin/clubs/{club.pk}/"))
    assert "Help to run Ours" in words(Client().get(path(link)))

    assert "already an organiser" in words(use(link, username=ada.user.username.upper()))
    assert "not the same" in words(use(link, username="kim", again="other"))
    assert "too common" in words(use(link, username="kim", password="password", again="password"))
    assert "signed in as kim" in words(use(link, username="kim"))
    assert club.organisers.get(username="kim").check_password(PHRASE)
    assert use(link, username="lee").status_code == 404
    assert club.organisers.count() == 2


def test_someone_with_an_account_joins_with_it_but_the_issuer_cannot_waste_it(ada, club):
    link, other = links.issue_invitation(actor=ada, club=club), make_organiser("Theirs").user
    assert "organise this club already" in words(use(link, signed_in(ada.user), as_myself="1"))
    use(link, signed_in(other), as_myself="1")
    assert other.clubs.count() == 2


@pytest.mark.parametrize("how", ["withdrawn", "run out", "issuer removed", "mistyped"])
def test_an_invitation_ends(ada, club, kim, how):
    link = links.issue_invitation(actor=Actor(user=kim), club=club)
    address = path(link)
    if how == "withdrawn":
        signed_in(ada.user).post(f"/admin/clubs/{club.pk}/links/{link.pk}/withdraw/")
    elif how == "run out":
        AccountLink.objects.update(expires_at=timezone.now())
    elif how == "issuer removed":
        remove_organiser(actor=ada, club=club, user=kim)
    else:
        address = f"/admin/welcome/rkl_{link.pk}_{'0' * 32}/"
    assert "no longer works" in words(use(address, username="lee"))
    assert not User.objects.filter(username="lee").exists()


def test_a_reset_shuts_out_whoever_had_the_old_password(ada, club, kim):
    session, token = signed_in(kim), issue_organiser_token(user=kim)
    others = [
        links.issue_reset_link(actor=SERVER, user=kim),
        links.issue_invitation(actor=Actor(kim), club=club),
    ]
    others = [path(each) for each in others]
    page = signed_in(ada.user).post(f"/admin/clubs/{club.pk}/organisers/{kim.pk}/reset/", follow=True)
    assert session.get("/admin/").status_code == 200

    assert "signed in as kim" in words(use(page.context["url"]))
    assert (session.get("/admin/").status_code, actor_for_token(token)) == (302, None)
    assert {Client().get(path(each)).status_code for each in (page.context["url"], *others)} == {404}


def test_a_reset_never_leads_into_another_club(ada, club, kim):
    rival = make_organiser("Theirs")
    earlier = links.issue_reset_link(actor=ada, user=kim)
    add_organiser(actor=rival, club=rival.user.clubs.get(), username="kim")
    add_organiser(actor=ada, club=club, username=rival.user.username)
    assert use(earlier).status_code == 404
    for user in (kim, rival.user, ada.user):
        with pytest.raises(Forbidden):
            links.issue_reset_link(actor=ada, user=user)
    # Who organises all that the other does may ask, but only they are shown the link.
    link = links.issue_reset_link(actor=rival, user=kim)
    assert signed_in(ada.user).get(f"/admin/clubs/{club.pk}/links/{link.pk}/").status_code == 404


def test_the_first_account_needs_the_latest_link_and_is_made_once():
    stale, link = printed("invite"), printed("invite")
    assert use(stale, username="eve", name="Mine").status_code == 404
    assert "first tournament" in words(use(link, username="ada", name="Meeples"))
    assert Club.objects.get(organisers__username="ada").name == "Meeples"
    assert links.issue_first_link() is None


def test_the_first_link_ends_when_an_account_is_made_some_other_way():
    link = links.issue_first_link()
    make_organiser()
    assert use(link, username="eve", name="Mine").status_code == 404


def test_the_demo_does_not_use_up_the_first_account():
    create_organiser(username="demo", club_name="Demo club", password=demo_password())
    assert "first tournament" in words(use(printed("invite"), username="ada", name="Meeples"))
    assert links.issue_first_link() is None


def test_the_demos_account_is_the_first_once_it_has_a_chosen_password():
    create_organiser(username="demo", password=PHRASE)
    assert links.issue_first_link() is None


def test_the_commands_print_links_that_no_log_or_history_shows(club, kim):
    for link in (printed("password", "KIM"), printed("invite"), printed("invite", "--club", "Ours")):
        assert Client().get(path(link)).status_code == 200
        line = f"GET {link} /admin/login/?next={quote(path(link), safe='')}"
        assert "rkl_" not in RedactingFormatter().format(logging.makeLogRecord({"msg": line}))
    assert "rkl_" not in str(list(AuditEntry.objects.values()))
    make_organiser("Theirs")
    with pytest.raises(CommandError, match=r"\(Ours\), \d+ \(Theirs\)"):
        printed("invite")
    with pytest.raises(CommandError, match="No organiser is called nobody"):
        printed("password", "nobody")


@pytest.mark.parametrize(("mailed", "kept"), [(True, "kim@example.org"), (False, "")])
def test_a_reset_keeps_the_email_address_only_if_it_came_through_it(client, mailed, kept):
    kim = make_organiser().user
    kim.email = "kim@example.org"
    kim.save()
    page = path(links.issue_reset_link(actor=SERVER, user=kim, mailed=mailed))
    assert ("removes your email address" in client.get(page).text) is not mailed

    client.post(page, {"password": PHRASE, "again": PHRASE})

    kim.refresh_from_db()
    assert (kim.check_password(PHRASE), kim.email) == (True, kept)
