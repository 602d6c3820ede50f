"""Every route under /admin/ against every role."""

from decimal import Decimal

import pytest
from django.test import Client
from django.urls import resolve

from tests.factories import fresh, make_organiser
from tests.support.routes import PARAMETER, fill, routes
from tests.tournaments.panel.desk import corrected_after_the_cut, signed_in
from tournaments.models import AuditEntry, Reseating, User
from tournaments.services.base.tokens import entrant_path
from tournaments.services.clubs.account_links import issue_invitation
from tournaments.services.clubs.seasons import create_season
from tournaments.services.clubs.sheets import save_sheet
from tournaments.services.entrants.adjustments import adjust_points
from tournaments.services.heats.seating_requests import keep_apart
from tournaments.services.webhooks.managing import add_webhook, send_test

# What GET and POST answer. 302 is the way to the sign-in page; None is not tried, because it would act.
SIGN_IN, HIDDEN = (302, 302), (404, 404)
ANSWERS = {
    #                    not an organiser | another club's | this club's
    "anyone's page": ((200, None), (302, None), (302, None)),
    "anyone's button": ((405, None), (405, None), (405, None)),
    "page behind a secret": (HIDDEN, HIDDEN, HIDDEN),
    "page that needs mail": ((404, 404),) * 3,
    "own page": (SIGN_IN, (200, 405), (200, 405)),
    "own form": (SIGN_IN, (200, None), (200, None)),
    "own button": (SIGN_IN, (405, 200), (405, 200)),
    "club's page": (SIGN_IN, HIDDEN, (200, 405)),
    "club's form": (SIGN_IN, HIDDEN, (200, None)),
    "club's button": (SIGN_IN, HIDDEN, (405, None)),
}
ROLES = {
    "visitor": 0,
    "player": 0,
    "account that is not staff": 0,
    "deactivated organiser": 0,
    "another club's organiser": 1,
    "superuser": 1,
    "organiser": 2,
}
ROUTES = {
    "anyone's page": "login",
    "anyone's button": "logout",
    "page behind a secret": "welcome",
    "own page": "phones index presets account",
    "own form": "backup new import_archive password_change email token",
    "page that needs mail": "forgotten",
    "own button": "keep_sheet",
    "club's page": """
        webhooks webhook links links_sheet
        seasons season export_season
        player_data
        sheets account_link
        club club_history club_players tournament live history standings paper cards card blank_sheet
        players entrant by_table by_name score_sheets bracket match export archive points
    """,
    "club's form": """
        new_webhook change_webhook webhook_secret delete_webhook
        new_season change_season delete_season season_results
        privacy lapsed public_name
        final new_sheet sheet delete_sheet invite reset_password
        rename_club add_organiser remove_organiser player setup copy delete withdraw_adjustment seeds
        add_player add_regulars add_bots check_in_everyone drop remove replace_link pin keep_apart adjust
        reseating seat_again take_back_heat discard swap seat_latecomer start_clock call_time_on_heat settle
        teams make_tables choose_game take_table_away results open_table void_matches restore_matches
        set_late_rounds_aside
        declare withdraw_ruling take_back_round add_time call_time no_show substitute roster merge anonymise
    """,
    "club's button": """
        test_webhook pause_webhook resume_webhook send_again mail_links mail_link
        import_nights
        decline_request
        answer_call
        allow_together check_in seat confirm_all publish pause_clock resume_clock extend_clock confirm
        sample withdraw_link next_night tick_off
        accept_late_rounds retry_bots import_roster import_results
    """,
}
KINDS = {name: kind for kind, names in ROUTES.items() for name in names.split()}
PATHS = {resolve("/" + PARAMETER.sub("1", path)).url_name: path for path in routes("admin/")}


def world():
    """An event, and one of everything that an address can name."""
    event, final, entrant = corrected_after_the_cut()
    organiser, final = event.organiser, fresh(final)
    bonus = adjust_points(actor=organiser, entrant=entrant, points=Decimal(1), reason="Tidied up")
    webhook = add_webhook(actor=organiser, club=event.tournament.club, url="https://hooks.invalid/")
    return event, {
        "webhook": webhook.pk,
        "delivery": send_test(actor=organiser, webhook=webhook).pk,
        "tournament": event.tournament.slug,
        "club": event.tournament.club_id,
        "organiser": organiser.user.pk,
        "account_link": issue_invitation(actor=organiser, club=event.tournament.club).pk,
        "token": "unknown",
        "entrant": entrant.pk,
        "player": entrant.player_id,
        "heat": final.heat_id,
        "match": final.pk,
        "seat": final.seats.all()[0].pk,
        "adjustment": bonus.pk,
        "season": create_season(actor=organiser, club=event.tournament.club, name="League").slug,
        "sheet": save_sheet(actor=organiser, club=event.tournament.club, options={"title": "Golf"}).pk,
        "pair": keep_apart(actor=organiser, first=event["P1"], second=event["P2"]).pk,
        "reseating": Reseating.objects.get(stage__tournament=event.tournament).pk,
    }


def address(name, ids):
    return "/" + fill(PATHS[name], ids)


def client_for(role, event):
    user = event.organiser.user
    if role in ("visitor", "player"):
        client = Client()
        if role == "player":
            assert client.post(entrant_path(event["P1"])).status_code == 302
        return client
    if role == "another club's organiser":
        user = make_organiser().user
    elif role == "superuser":
        user = User.objects.create_superuser("root")
    client = signed_in(user)
    User.objects.filter(pk=user.pk).update(
        is_staff=role != "account that is not staff", is_active=role != "deactivated organiser"
    )
    return client


def test_every_route_is_in_the_table():
    assert set(KINDS) == set(PATHS)
    assert len(PATHS) == len(routes("admin/"))


@pytest.mark.parametrize("role", ROLES)
@pytest.mark.slow
def test_each_role_gets_its_answer_and_changes_nothing(role):
    event, ids = world()
    client, changes = client_for(role, event), AuditEntry.objects.count()
    for name, kind in KINDS.items():
        for send, expected in zip((client.get, client.post), ANSWERS[kind][ROLES[role]], strict=True):
            if expected is not None:
                response = send(address(name, ids))
                assert response.status_code == expected, (name, send.__name__)
                if ROLES[role] == 0 and expected == 302:
                    assert response.url.startswith("/admin/login/")
                if ROLES[role] < 2 and not response.streaming:
                    assert event.tournament.name.encode() not in response.content, name
    assert AuditEntry.objects.count() == changes


@pytest.mark.slow
def test_another_clubs_id_inside_ones_own_address_finds_nothing():
    (event, own), (_, theirs) = world(), world()
    client = signed_in(event.organiser.user)
    for name, path in PATHS.items():
        for part in PARAMETER.findall(path)[1:]:
            assert client.post(address(name, own | {part: theirs[part]})).status_code == 404, (name, part)


@pytest.mark.parametrize(
    "path", ["tournaments/match/", "auth/group/add/", "tournaments/user/1/change/", "autocomplete/", "r/1/1/"]
)
def test_the_stock_admin_has_no_way_in(path):
    assert signed_in(User.objects.create_superuser("root")).get(f"/admin/{path}").status_code == 404


def test_a_post_needs_its_csrf_token():
    event, ids = world()
    client = signed_in(event.organiser.user)
    client.handler.enforce_csrf_checks = True
    assert client.post(address("delete", ids), {"sure": "on"}).status_code == 403
