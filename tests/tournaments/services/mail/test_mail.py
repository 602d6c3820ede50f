import re
from importlib import import_module

import pytest
from django.apps import apps
from django.test import Client
from django.utils import timezone

from tests.factories import Event, fresh, refused
from tests.support.api import Api
from tests.support.receivers import read_all_news, send_everything
from tests.tournaments.panel.desk import signed_in
from tournaments.models import Letter, Mailbox, News, Player
from tournaments.services.archives import export_archive, import_archive
from tournaments.services.base.locks import reread
from tournaments.services.base.tokens import entrant_link, entrant_path, revoke_link
from tournaments.services.clubs.anonymising import anonymise_player
from tournaments.services.clubs.merging import merge_players
from tournaments.services.clubs.players import create_player, update_player
from tournaments.services.entrants.entering import enter_players
from tournaments.services.entrants.sign_up import sign_up
from tournaments.services.mail.links import mail_link, mail_links, mailing_of
from tournaments.services.matches.bots import play_for_bots
from tournaments.services.matches.turns import take_turn, waiting_turns

pytestmark = pytest.mark.django_db

SLOW = {"format": "swiss", "table_size": 2, "heats": 2, "online": True, "move_seconds": 86400}


def with_addresses(players=2, *stages, **settings):
    event = Event(players, *stages, **settings)
    event.desk = {"actor": event.organiser}
    event.whole = event.desk | {"tournament": event.tournament}
    for name, entrant in event.entrants.items():
        update_player(**event.desk, player=entrant.player, name=name, email=f"{name}@example.org")
    return event


def subjects(mail):
    return [each["Subject"] for each in mail]


def skip_the_wait():
    read_all_news()
    Letter.objects.update(due_at=timezone.now())
    send_everything()


def stop_link(email):
    return email["List-Unsubscribe"].strip("<> ")


def test_one_press_sends_each_link_once(mail_server):
    event = with_addresses(name="Tom & Zoë's <Cup>", slug="cup")
    event.enter("Nobody")
    api = Api.of(event.organiser)
    for _ in range(2):
        api.call("POST", "tournaments/cup/links/mail/", expect=202)
        send_everything()
    (email,) = mail_server.to("p1@example.org")
    assert email["Subject"] == "Your link for Tom & Zoë's <Cup>"
    assert entrant_link(event["P1"]) in email.get_content()
    assert entrant_link(event["P2"]) not in email.get_content()
    mailing = api.get("tournaments/cup/links/mail/")
    assert (len(mailing["sent"]), mailing["no_address"]) == (2, [event["Nobody"].pk])

    replaced = revoke_link(**event.desk, entrant=event["P1"])
    assert mail_links(**event.whole) == 1
    for _ in range(2):
        mail_link(**event.desk, entrant=event["P2"])
    send_everything()
    assert entrant_link(replaced) in mail_server.to("p1@example.org")[1].get_content()
    assert len(mail_server.mail) == 4


def test_with_no_mail_set_nothing_offers_it_and_there_is_a_sheet():
    event = with_addresses(2, SLOW, game="bag-of-chips", slug="cup")
    event.enter("=SUM(1)")
    play_for_bots(event.seat()[0].pk)
    assert not News.objects.exists()
    with refused("no_mail", 409):
        mail_links(**event.whole)
    desk = signed_in(event.organiser.user)
    for path in ("t/cup/players/links/", f"t/cup/players/{event['P1'].pk}/", "account/"):
        assert not re.search('/e?mail/"', desk.get(f"/admin/{path}").text), path
    assert "forgotten" not in Client().get("/admin/login/").text
    assert Client().get("/admin/forgotten/").status_code == 404
    sheet = desk.get("/admin/t/cup/players/links/sheet/").content.decode()
    assert f'"P1","p1@example.org","{entrant_link(event["P1"])}"' in sheet
    assert '"\'=SUM(1)"' in sheet


def test_slow_play_tells_of_the_table_and_of_each_turn_once(mail_server):
    event = with_addresses(2, SLOW, game="bag-of-chips", name="Cup")
    (match,) = event.seat()
    for _ in range(2):
        play_for_bots(match.pk)
        send_everything()
    assert subjects(mail_server.to("p1@example.org")) == ["Your table is ready in Cup", "Your turn in Cup"]
    assert "a bot moves for you" in mail_server.mail[-1].get_content()

    def everyone_moves():
        for turn in waiting_turns(fresh(match)):
            take_turn(entrant=turn.seat.entrant, move=turn.view["moves"][0])
        play_for_bots(match.pk)
        send_everything()

    # Those who are playing on get no mail for the turns that they take at once.
    everyone_moves()
    everyone_moves()
    assert len(mail_server.mail) == 4
    skip_the_wait()
    assert len(mail_server.mail) == 4 + len(waiting_turns(fresh(match)))


@pytest.mark.parametrize(("minutes", "mails"), [(60, 0), (1440, 4)])
def test_at_real_tables_only_a_long_heat_is_mailed(mail_server, minutes, mails):
    with_addresses(4, {"format": "swiss", "table_size": 4, "minutes": minutes}).seat()
    send_everything()
    assert len(mail_server.mail) == mails


@pytest.mark.parametrize(("stage", "starts"), [(SLOW, True), (SLOW | {"move_seconds": 60}, False)])
def test_a_slow_heats_clock_starts_by_itself_and_the_email_gives_its_end(mail_server, stage, starts):
    (match,) = with_addresses(2, stage | {"minutes": 600}, game="swap").seat()
    send_everything()
    assert (fresh(match).deadline is not None) == starts
    assert sum("must be over by" in each.get_content() for each in mail_server.mail) == 2 * starts


def test_the_organiser_sees_that_mail_is_stuck_and_can_try_now(mail_server):
    event = with_addresses(slug="cup")
    desk, page = signed_in(event.organiser.user), "/admin/t/cup/players/links/"
    mail_links(**event.whole)
    assert "Try now" not in desk.get(page).text
    mail_server.stop()
    for _ in range(3):
        skip_the_wait()
    mail_server.start()
    send_everything()
    assert (mail_server.mail, "Try now" in desk.get(page).text) == ([], True)
    assert (mail_links(**event.whole), mail_links(**event.whole)) == (2, 0)
    send_everything()
    assert (len(mail_server.mail), "Try now" in desk.get(page).text) == (2, False)


def test_a_press_on_the_link_in_any_email_stops_them_all(mail_server):
    event = with_addresses(2, SLOW, game="bag-of-chips")
    mail_links(**event.whole)
    send_everything()
    link, reader = stop_link(mail_server.mail[0]), Client(enforce_csrf_checks=True)
    assert link in mail_server.mail[0].get_content()
    assert reader.get(link).status_code == 200
    assert reader.post(link[:-3] + "zz/").status_code == 404
    assert not Mailbox.objects.filter(wanted=False).exists()
    event.seat()
    read_all_news()
    assert "Email is stopped" in reader.post(link, {"List-Unsubscribe": "One-Click"}).text
    send_everything()
    assert [len(mail_server.to(f"p{n}@example.org")) for n in (1, 2)] == [1, 2]
    with refused("mail_stopped", 409):
        mail_link(**event.desk, entrant=event["P1"])


def test_sign_up_sends_a_stranger_nothing_of_the_visitors(mail_server):
    event = with_addresses(0, SLOW, game="bag-of-chips", sign_up=True)
    for number in range(6):
        sign_up(tournament=event.tournament, name=f"Buy pills {number}", email="stranger@example.org")
    send_everything()
    assert mail_server.mail == []
    matches = event.seat()
    for match in matches:
        play_for_bots(match.pk)
    send_everything()
    (question,) = mail_server.mail
    assert (mail_links(**event.whole), mail_links(**event.whole)) == (4, 0)
    send_everything()

    # The move clock is running, so a yes must not have to wait for the next move.
    for _ in range(2):
        Client().post(stop_link(question), {"wanted": "yes"})
        send_everything()
    assert [each.split()[1] for each in subjects(mail_server.mail[5:])] == ["table", "turn"] * 4
    assert not any("pills" in each.get_content() for each in mail_server.mail)


@pytest.mark.parametrize("merged", [False, True])
def test_an_address_from_sign_up_stays_in_doubt_in_later_tournaments(mail_server, merged):
    first = with_addresses(0, sign_up=True)
    later = with_addresses(0, SLOW, game="bag-of-chips", organiser=first.organiser)
    players = [
        sign_up(tournament=first.tournament, name=f"Buy pills {number}", email="stranger@example.org").player
        for number in range(6)
    ]
    if merged:
        keep = create_player(**first.desk, club=first.tournament.club, name="Buy pills")
        players[0] = merge_players(**first.desk, keep=keep, duplicate=players[0])
    update_player(**first.desk, player=players[1], name="Buy more pills", email="stranger@example.org")
    update_player(**first.desk, player=players[5], name="Ada", email="ada@example.org")
    enter_players(**later.whole, players=[reread(each) for each in players])
    later.seat()
    send_everything()

    (question,) = mail_server.to("stranger@example.org")
    assert "Do you want email" in question["Subject"]
    assert "Hello Ada" in mail_server.to("ada@example.org")[0].get_content()
    assert mail_links(**later.whole) == 5
    send_everything()
    assert not any("pills" in each.get_content() for each in mail_server.mail)


def test_an_address_that_the_organiser_corrects_is_trusted_at_once(mail_server):
    event = with_addresses(1, SLOW, game="bag-of-chips", sign_up=True)
    player = sign_up(tournament=event.tournament, name="Ada", email="aad@example.org").player
    update_player(**event.desk, player=player, name="Ada", email="ada@example.org")
    event.seat()
    send_everything()
    assert "Hello Ada" in mail_server.to("ada@example.org")[0].get_content()


def test_an_imported_copy_mails_nobody_until_its_links_are_sent(mail_server):
    event = with_addresses(2, SLOW, game="bag-of-chips")
    event.seat()
    send_everything()
    copy = import_archive(
        **event.desk, club=event.tournament.club, data=export_archive(**event.whole).content
    )
    for sent in (2, 6):
        play_for_bots(copy.matches.get().pk)
        send_everything()
        assert len(mail_server.mail) == sent
        mail_links(**event.desk, tournament=copy)


def test_each_reader_gets_their_own_language_or_else_the_tournaments(mail_server):
    event = with_addresses(language="de", sign_up=True, slug="cup")
    french = Client(headers={"Accept-Language": "fr"})
    french.get(entrant_path(event["P2"]))
    french.post(entrant_path(event["P1"]))
    french.post("/t/cup/join/", {"name": "Zoé", "email": "zoe@example.org"})
    mail_links(**event.whole)
    send_everything()
    assert [each["Content-Language"] for each in mail_server.mail] == ["fr", "de", "fr"]


def test_a_server_that_is_down_or_refuses_one_address_loses_nothing(mail_server, caplog):
    event = with_addresses(3)
    mail_links(**event.whole)
    mail_server.stop()
    send_everything()
    mail_server.start()
    assert list(Letter.objects.values_list("status", "attempts")) == [("waiting", 1)] * 3
    mail_server.refusals = {"p1@example.org": "550 No p1@example.org", "p2@example.org": "451 Later"}
    skip_the_wait()
    mailing = mailing_of(**event.whole)
    assert (mailing.failed, mailing.waiting, mailing.sent) == ([event["P1"]], [event["P2"]], [event["P3"]])
    assert "example.org" not in caplog.text
    mail_server.refusals = {}
    assert mail_links(**event.whole) == 1
    skip_the_wait()
    assert len(mail_server.mail) == 3


def test_anonymising_forgets_the_address_and_sends_nothing_more(mail_server):
    event = with_addresses()
    mail_links(**event.whole)
    send_everything()
    mail_link(**event.desk, entrant=event["P1"])
    anonymise_player(**event.desk, player=event["P1"].player)
    send_everything()
    assert len(mail_server.mail) == 2
    assert [each.address for each in Mailbox.objects.all()] == ["p2@example.org"]
    assert not event["P1"].letters.exists()


def test_an_organiser_resets_a_forgotten_password(mail_server):
    user = Event(0).organiser.user
    user.set_password("the old one")
    user.save()
    desk, visitor = signed_in(user), Client()
    form = {"email": "Org@example.org", "password": "wrong"}
    assert "not your password" in desk.post("/admin/account/email/", form).text
    desk.post("/admin/account/email/", form | {"password": "the old one"})
    assert "/admin/forgotten/" in visitor.get("/admin/login/").text
    asked = [
        visitor.post("/admin/forgotten/", {"username": who}).url
        for who in ("nobody", "ORG@example.org", user.username)
    ]
    send_everything()
    (email,) = mail_server.mail
    assert (len(set(asked)), email["To"]) == (1, "org@example.org")
    link = re.search(r"http\S+/welcome/\S+", email.get_content())[0]
    visitor.post(link, {"password": "a newer one 7", "again": "a newer one 7"})
    user.refresh_from_db()
    assert user.check_password("a newer one 7")


def test_an_upgrade_doubts_the_addresses_of_those_who_first_came_by_sign_up():
    event = with_addresses(1)
    later = with_addresses(0, sign_up=True, organiser=event.organiser)
    for name, email in [("P1", "p1@example.org"), ("Visitor", "who@example.org"), ("Quiet", "")]:
        sign_up(tournament=later.tournament, name=name, email=email)
    Player.objects.update(email_by_sign_up=False)

    import_module("tournaments.migrations.0027_fill_emails_by_sign_up").fill(apps, None)

    doubts = list(Player.objects.values_list("name", "email_by_sign_up"))
    assert doubts == [("P1", False), ("Quiet", False), ("Visitor", True)]
