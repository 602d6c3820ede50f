"""Each scene builds a small world, and yields its `Page`s. The world may move on between two of them."""

from decimal import Decimal

from django.test import Client, override_settings
from django.urls import reverse

from tests.browser.pads import CHIPS, HANDS, table_with_a_bot
from tests.factories import Event, fresh, player
from tests.nights import season_of
from tests.pages.walk import Page, every_route
from tests.support.quick import phone_of, play_online, quick_table
from tests.tournaments.panel.desk import Desk, corrected_after_the_cut
from tournaments.models import Mailbox, Reseating
from tournaments.services.base.tokens import entrant_path, entrant_token
from tournaments.services.clubs.account_links import issue_invitation, link_token
from tournaments.services.clubs.sheets import save_sheet
from tournaments.services.entrants.adjustments import adjust_points
from tournaments.services.entrants.attendance import drop
from tournaments.services.entrants.teams import set_teams
from tournaments.services.heats.clock import start_clock
from tournaments.services.heats.seating_requests import keep_apart
from tournaments.services.mail.mailboxes import mailbox_link
from tournaments.services.matches.bots import play_for_bots
from tournaments.services.matches.calls import call_organiser
from tournaments.services.matches.confirmation import dispute
from tournaments.services.matches.moves import make_move, round_in_play
from tournaments.services.matches.rounds import submit_round
from tournaments.services.webhooks.managing import add_webhook

PAIR = {"format": "swiss", "table_size": 2, "heats": 1}
GAMES = ("bag-of-chips", "swap")
SHEET_OF_LINES = {"categories": [{"name": "Birds"}, {"name": "Eggs"}]}


def phone_for(entrant):
    client = Client()
    client.post(entrant_path(entrant))
    return client


def at_desk(event, *screens):
    """Each screen is a name, or a name with the objects in its address."""
    desk = Desk(event)
    for screen in screens:
        yield Page(desk.client, desk.url(screen) if isinstance(screen, str) else desk.url(*screen))


def on_phone(match, *paths):
    phone = phone_for(next(seat.entrant for seat in fresh(match).seats.all() if not seat.bot))
    for path in paths:
        yield Page(phone, path.format(id=match.pk, slug=match.tournament.slug))


def a_busy_evening():
    """One of everything that an address can name, and every route opened on it."""
    event, final, entrant = corrected_after_the_cut(sign_up=True, self_check_in=True)
    tournament, final, desk = event.tournament, fresh(final), {"actor": event.organiser}
    club, seated = tournament.club, final.seats.all()[0]
    set_teams(**desk, tournament=tournament, teams={event[name].pk: "Owls" for name in ("P1", "P2")})
    season = season_of(event, slug=tournament.slug)
    webhook = add_webhook(**desk, club=club, url="https://hooks.invalid/")
    invitation = issue_invitation(**desk, club=club)
    mailbox = Mailbox.objects.create(club=club, address="p1@example.org")
    values = {
        **dict.fromkeys(("tournament", "slug"), tournament.slug),
        **dict.fromkeys(("club", "club_id"), club.pk),
        **dict.fromkeys(("match", "match_id"), final.pk),
        **dict.fromkeys(("player", "player_id"), entrant.player_id),
        "season": season.slug,
        "night": season.nights.get().pk,
        "game": tournament.game,
        "entrant": entrant.pk,
        "entrant_id": seated.entrant_id,
        "organiser": event.organiser.user.pk,
        "account_link": invitation.pk,
        "heat": final.heat_id,
        "seat": seated.pk,
        "adjustment": adjust_points(**desk, entrant=entrant, points=Decimal(1), reason="Tidied up").pk,
        "sheet": save_sheet(**desk, club=club, options={"title": "Golf"}).pk,
        "pair": keep_apart(**desk, first=event["P1"], second=event["P2"]).pk,
        "reseating": Reseating.objects.get(stage__tournament=tournament).pk,
        "webhook": webhook.pk,
        "delivery": webhook.deliveries.create(type="webhook.test", status="failed", problem="timeout").pk,
    }
    tokens = {
        "admin/welcome/": link_token(invitation),
        "p/": entrant_token(entrant),
        "mail/": mailbox_link(mailbox).split("/")[-2],
    }
    for stem, token in tokens.items():
        yield from every_route(Client(), lambda route, stem=stem: route.startswith(stem), {"token": token})
    signed_out = ("admin/login/", "admin/forgotten/")
    with override_settings(MAIL_IS_SET=True):
        yield from every_route(Client(), lambda route: route in signed_out, {})
    elsewhere = ("quick/", *tokens, *signed_out)
    for client, mine in (
        (Desk(event).client, lambda route: route.startswith("admin/")),
        (phone_for(seated.entrant), lambda route: route.startswith("play/") and not is_online(route)),
        (Client(), lambda route: not route.startswith(("admin/", "play/"))),
    ):
        yield from every_route(
            client, lambda route, mine=mine: mine(route) and not route.startswith(elsewhere), values
        )


def is_online(route):
    return "/online/" in route or route.endswith("/review/")


def before_play():
    event = Event(5, game="bag-of-chips", sign_up=True, check_in=True, self_check_in=True, bots=1)
    desk, slug, phone = Desk(event), event.tournament.slug, phone_for(event["P1"])
    yield from at_desk(event, "tournament", "players", "setup")
    yield Page(phone, "/play/")
    yield Page(Client(), f"/t/{slug}/")
    yield Page(Client(), f"/t/{slug}/join/")
    yield Page(Client(), f"/t/{slug}/join/", {"name": ""})
    yield Page(desk.client, desk.url("add_player"), {"name": "", "email": "x"})
    yield Page(desk.client, desk.url("roster"), {"names": "P1\nP9\nP9"})
    yield Page(desk.client, reverse("admin:new") + "?preset=catan")


def lost():
    for address in ("/nowhere/", "/p/0-0/", "/play/", "/mail/0/", "/admin/welcome/0/", "/quick/0-0/"):
        yield Page(Client(), address)
    yield Page(Client(), "/admin/login/", {"username": "P1", "password": "P1"})
    yield Page(Desk(Event(0)).client, "/admin/t/nowhere/")


def in_a_heat():
    event = Event(9, {"format": "swiss", "table_size": 4, "heats": 2, "fill": "byes"}, game="bag-of-chips")
    desk, slug = Desk(event), event.tournament.slug
    event.seat(publish=False)
    yield from at_desk(event, "tournament")
    first, second = event.seat()
    start_clock(actor=event.organiser, heat=first.heat)
    yield from on_phone(first, "/play/", "/play/m/{id}/")
    seats = [{"plus": hand[:2], "minus": hand[2]} for hand in HANDS]
    submit_round(actor=player(first), match=first, number=1, data={"chips": CHIPS, "seats": seats})
    call_organiser(actor=player(second), match=second)
    drop(actor=event.organiser, entrant=first.heat.sit_outs.get().entrant)
    yield from on_phone(first, "/play/m/{id}/", "/m/{id}/")
    yield from at_desk(event, "tournament", ("match", first), ("score_sheets", first.heat))
    for page in ("seating/?q=P1", "?q=P0", "projector/?show=clock", "projector/?show=standings"):
        yield Page(Client(), f"/t/{slug}/{page}")
    yield Page(desk.client, desk.url("results"), {"text": "2,1,P1,3,P2,1\n2,2,P0,3,P4,1"})


def at_other_pads():
    [match] = (event := Event(2, PAIR, game="swap")).seat()
    yield from on_phone(match, "/play/m/{id}/")
    submit_round(actor=player(match), match=match, number=1, data={"dice": [6, 3, 2, 1], "trades": []})
    yield from on_phone(match, "/m/{id}/")
    yield from at_desk(event, ("score_sheets", match.heat))
    yield from on_phone(table_with_a_bot("swap")[0], "/play/m/{id}/")
    for options in ({}, {"entry": "places"}, SHEET_OF_LINES):
        [match] = (event := Event(2, PAIR, options=options)).seat()
        yield from on_phone(match, "/play/m/{id}/")
    yield from at_desk(event, ("score_sheets", match.heat))


def to_the_end():
    [match] = (event := Event(2, PAIR)).seat()
    submit_round(actor=player(match, 2), match=match, number=1, data={"scores": [2, 1]})
    dispute(actor=player(match), match=match, reason="Miscounted")
    yield from on_phone(match, "/play/m/{id}/")
    yield from at_desk(event, ("match", match))
    (event := Event(2, PAIR)).play_to_the_end()
    yield from on_phone(event.matches(1)[0], "/play/", "/t/{slug}/", "/t/{slug}/projector/")
    yield from at_desk(event, "tournament")


def online():
    for game, options in zip(GAMES, ({}, {"round_limit": 2}), strict=True):
        stage = {**PAIR, "fill": "bots", "bot_level": "random", "online": True}
        event = Event(1, stage, game=game, options=options)
        [match] = event.seat()
        play_for_bots(match.pk)
        yield from on_phone(match, "/play/m/{id}/online/")
        actor = player(match, event["P1"].seats.get().number)
        while not fresh(match).finished:
            if (view := round_in_play(actor=actor, match=fresh(match))) and view["moves"]:
                make_move(actor=actor, match=match, number=view["round"], move=view["moves"][0]["move"])
            play_for_bots(match.pk)
        yield from every_route(phone_for(event["P1"]), is_online, {"match_id": match.pk})


def quick():
    yield Page(Client(), "/quick/", {"game": "swap"})
    table = quick_table("P1", "P2", game="bag-of-chips")
    phone = phone_of(table.host)
    values = {"match_id": table.latest.pk, "token": entrant_token(table.host)}
    yield from every_route(phone, lambda route: route.startswith("quick/"), values)
    yield Page(phone, f"/play/m/{table.latest.pk}/")
    table = quick_table("P1", "bot:random", game="swap", online=True, options={"round_limit": 2})
    page = Page(phone_of(table.host), f"/play/m/{table.latest.pk}/online/")
    yield page
    play_online(table)
    yield page


SCENES = [a_busy_evening, before_play, lost, in_a_heat, at_other_pads, to_the_end, online, quick]
