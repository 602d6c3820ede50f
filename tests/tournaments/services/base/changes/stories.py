"""Short events that between them make every kind of change. Each yields its `Event` after every action.

P1 is the entrant whose phone is watched, so things happen to them. A new kind of change needs a line here.
"""

from decimal import Decimal
from unittest import mock

from django.test import override_settings

from tests.factories import Event, fresh, player
from tests.tournaments.services.base.changes.season_story import over_a_season
from tests.tournaments.services.matches.test_late_rounds import Phone
from tests.tournaments.services.matches.test_moves import PASS, THROW
from tournaments.models import Reseating
from tournaments.services.archives import export_archive, import_archive
from tournaments.services.base.actors import SERVER
from tournaments.services.base.errors import Conflict
from tournaments.services.base.tokens import issue_organiser_token, revoke_link
from tournaments.services.clubs import account_links, organisers, players, privacy, setup, sheets
from tournaments.services.clubs.anonymising import anonymise_player
from tournaments.services.clubs.merging import merge_players
from tournaments.services.clubs.whole_server import release_backup
from tournaments.services.entrants import adjustments, attendance, entering, seeds, teams, voiding
from tournaments.services.entrants.sign_up import sign_up
from tournaments.services.heats import absences, by_hand, clock, publishing, seating_requests, seats
from tournaments.services.imports.results import import_results, read_results_upload
from tournaments.services.mail.links import mail_links
from tournaments.services.matches import bots, calls, confirmation, late_rounds, moves, rounds, rulings
from tournaments.services.progression.reseating import decide_reseating
from tournaments.services.webhooks import managing

ONE_HEAT = {"format": "swiss", "table_size": 4, "heats": 1}
SCORES = {"scores": [4, 3, 2, 1]}


def watched(event, *actions):
    """Take each action in turn."""
    for action in actions:
        action()
        yield event


def table_of(event, name="P1"):
    return fresh(event[name].seats.order_by("heat__number").last().match)


def seat_of(event, name="P1"):
    return event[name].seats.order_by("heat__number").last().number


def at_the_desk():
    event = Event(3, ONE_HEAT, sign_up=True, check_in=True, cap=3)
    desk, p1 = {"actor": event.organiser}, event["P1"]
    whole = desk | {"tournament": event.tournament}
    yield event
    yield from watched(
        event,
        lambda: attendance.check_in(**desk, entrant=p1),
        lambda: sign_up(tournament=event.tournament, name="Late"),
        lambda: attendance.drop(**desk, entrant=p1),
        lambda: attendance.check_in_everyone(**whole),
        lambda: attendance.check_in(**desk, entrant=p1),
        lambda: event.enter("P4"),
        lambda: seeds.reorder_seeds(**whole, entrant_ids=[event["P3"].pk]),
        lambda: entering.remove_entrant(**desk, entrant=event["P4"]),
        lambda: event.seat(publish=False),
        lambda: seating_requests.pin(**desk, entrant=p1, table=2),
    )
    pair = seating_requests.keep_apart(**desk, first=p1, second=event["P2"])
    yield event
    yield from watched(
        event,
        lambda: seating_requests.allow_together(**desk, pair=pair),
        lambda: publishing.discard_draft(**desk, heat=event.tournament.heats.get()),
        lambda: setup.update_tournament(**whole, name="Renamed"),
        lambda: revoke_link(**desk, entrant=event["P2"]),
    )


def at_a_table():
    event = Event(4, ONE_HEAT, options={"rounds": 2})
    yield event
    [match] = event.seat()
    desk = {"actor": event.organiser, "match": match}
    heat = {"actor": event.organiser, "heat": match.heat}
    yield event
    yield from watched(
        event,
        lambda: clock.start_clock(**heat),
        lambda: clock.pause_clock(**heat),
        lambda: clock.add_time(**desk, minutes=5),
        lambda: calls.call_organiser(actor=player(match), match=match),
        lambda: calls.close_call(actor=player(match, 2), match=match),
        lambda: calls.call_organiser(actor=player(match), match=match),
        lambda: calls.close_call(**desk),
        lambda: rounds.submit_round(actor=player(match), match=match, number=1, data=SCORES),
        lambda: rulings.call_time(**desk, finish_round=True),
        lambda: rulings.withdraw_ruling(**desk),
        lambda: rulings.call_time(**desk),
        lambda: confirmation.dispute(actor=player(match, 2), match=match, reason="No"),
        lambda: confirmation.settle_dispute(**desk),
        lambda: rounds.correct_round(**desk, number=1, data={"scores": [1, 2, 3, 4]}),
        lambda: rounds.take_back_round(**desk, number=1),
        lambda: rulings.declare_result(**desk, places=[2, 1, 3, 4], reason="Ruled"),
        lambda: confirmation.confirm(**desk),
    )


def from_a_phone_that_was_offline():
    event = Event(2, {"format": "swiss", "table_size": 2, "heats": 1}, options={"rounds": 3})
    [match] = event.seat()
    desk, phone = {"actor": event.organiser, "match": match}, Phone(match, seat_of(event))
    phone.send(1, (5, 1))
    rulings.call_time(**desk)
    yield event
    yield from watched(
        event,
        lambda: phone.send(2, (0, 9)),
        lambda: late_rounds.accept_late_rounds(**desk),
        lambda: confirmation.confirm(**desk),
        lambda: phone.send(3, (7, 0)),
        lambda: late_rounds.set_late_rounds_aside(**desk),
    )


def in_the_room():
    event = Event(9, {"format": "swiss", "table_size": 4, "heats": 2, "fill": "byes"})
    desk, p1 = {"actor": event.organiser}, event["P1"]
    yield event
    heat = event.seat()[0].heat
    yield event
    rested = heat.sit_outs.get().entrant
    other = next(each for each in (event["P2"], event["P3"]) if each != rested)
    yield from watched(
        event,
        lambda: seats.swap_entrants(**desk, heat=heat, first=rested, second=other),
        lambda: absences.forfeit(**desk, match=table_of(event), seat=seat_of(event)),
        lambda: seats.seat_entrant(
            **desk, match=next(each for each in event.matches(1) if len(each.seats.all()) < 4), entrant=p1
        ),
        lambda: publishing.take_back_heat(**desk, heat=heat),
        lambda: publishing.publish_heat(**desk, heat=heat),
        lambda: event.enter("p1"),
        lambda: event.score(table_of(event)),
    )
    penalty = adjustments.adjust_points(**desk, entrant=p1, points=Decimal(-9), reason="Late")
    yield event
    adjustments.withdraw_adjustment(**desk, adjustment=penalty)
    yield event


def after_a_correction():
    event = Event(4, {"format": "knockout", "table_size": 2}, auto_seat=True)
    semi_final = next(
        each for each in event.play_heat() if event["P1"] in [seat.entrant for seat in each.seats.all()]
    )
    yield event
    with mock.patch.object(publishing, "draw_heat", side_effect=Conflict("broken", "It cannot work.")):
        publishing.seat_automatically(event.tournament.pk)
    yield event
    [final] = event.seat()
    yield event
    yield from watched(
        event,
        lambda: event.score(semi_final, "P4"),
        lambda: event.score(final, confirmed=False),
        lambda: event.score(semi_final, "P1"),
        lambda: decide_reseating(actor=event.organiser, reseating=Reseating.objects.get(), replay=True),
        lambda: event.score(semi_final, "P4", confirmed=False),
        lambda: attendance.drop(actor=event.organiser, entrant=event["P4"]),
        lambda: confirmation.confirm(actor=event.organiser, match=semi_final),
    )


def in_a_rotation():
    event = Event(3, {"format": "rotation", "table_size": 2, "heats": 3})
    desk, p1 = {"actor": event.organiser}, event["P1"]
    heat = event.play_heat()[0].heat
    pair = [heat.sit_outs.get().entrant, event.enter("Late")]
    yield event
    yield from watched(
        event,
        lambda: seats.open_table(**desk, heat=heat, entrants=pair),
        lambda: attendance.drop(**desk, entrant=p1),
        lambda: voiding.void_matches(**desk, entrant=p1),
        lambda: voiding.restore_matches(**desk, entrant=p1),
    )


def beside_bots():
    event = Event(3, {"format": "swiss", "table_size": 3, "heats": 1}, game="swap")
    [match] = event.seat()
    desk = {"actor": event.organiser, "match": match}
    leaver = 3 if seat_of(event) != 3 else 2
    yield event
    yield from watched(
        event,
        lambda: absences.replace_entrant(**desk, seat=leaver),
        lambda: moves.enter_throw(**desk, number=1, throw=THROW),
        lambda: moves.make_move(**desk, number=1, move=PASS),
        lambda: bots.retry_bots(**desk),
        lambda: moves.take_back_throw(**desk),
    )


def online():
    stage = {"format": "swiss", "table_size": 2, "heats": 1, "online": True}
    event = Event(1, stage, game="bag-of-chips", bots=3)
    matches = event.seat()
    yield event
    with mock.patch.object(bots, "move_for_bots", side_effect=ValueError("Broken")):
        bots.play_for_bots(table_of(event).pk)
    yield event
    yield from watched(event, *(lambda match=match: bots.play_for_bots(match.pk) for match in matches))


def in_the_club():
    event = Event(4, ONE_HEAT)
    event.play_heat()
    desk, club, p1 = {"actor": event.organiser}, event.tournament.club, event["P1"].player
    yield event
    guest = organisers.invite_organiser(**desk, club=club, username="guest").user
    twin = players.create_player(**desk, club=club, name="Twin")
    archive = export_archive(**desk, tournament=event.tournament).content
    yield from watched(
        event,
        lambda: (
            issue_organiser_token(user=guest),
            release_backup(actor=SERVER),
            account_links.withdraw_link(
                **desk, club=club, link=account_links.issue_invitation(**desk, club=club)
            ),
            account_links.choose_new_password(
                token=account_links.link_token(account_links.issue_reset_link(**desk, user=guest)),
                password="a long new phrase",
            ),
            organisers.remove_organiser(**desk, club=club, user=guest),
        ),
        lambda: sheets.delete_sheet(
            **desk, sheet=sheets.save_sheet(**desk, club=club, options={"title": "Go"})
        ),
        lambda: organisers.rename_club(**desk, club=club, name="Renamed"),
        lambda: players.update_player(**desk, player=p1, name="P1", email="p1@example.org"),
        lambda: players.update_player(**desk, player=p1, name="Pia", email=""),
        lambda: merge_players(**desk, keep=twin, duplicate=p1),
        lambda: anonymise_player(**desk, player=twin),
    )
    copy = import_archive(**desk, club=club, data=archive)
    yield event
    setup.delete_tournament(**desk, tournament=copy)
    yield event


def with_names_kept_back():
    event = Event(4, ONE_HEAT)
    event.seat()
    desk, club, p1 = {"actor": event.organiser}, event.tournament.club, event["P1"].player
    players.update_player(**desk, player=p1, name="Pia Lind", email="")
    yield event
    yield from watched(
        event,
        lambda: privacy.set_club_privacy(**desk, club=club, shown_as="initial"),
        lambda: privacy.set_club_privacy(**desk, club=club, indexed=True),
        lambda: privacy.set_public_name(**desk, player=p1, shown_as="nickname", nickname="Owl"),
        lambda: privacy.ask_to_be_anonymised(actor=player(table_of(event), seat_of(event))),
        lambda: privacy.close_request(**desk, player=p1),
        lambda: setup.update_tournament(**desk, tournament=event.tournament, listed=False),
    )


def from_a_spreadsheet():
    event = Event(5, {"format": "swiss", "table_size": 2, "heats": 2})
    whole = {"actor": event.organiser, "tournament": event.tournament, "replace": True}
    yield event
    for sheet in ("1,1,P2,3,P3,1", "1,2,P1,3,P4,1", "1,2,P1,0,P4,1"):
        import_results(**whole, rows=read_results_upload(source=sheet).rows)
        yield event


def by_hand_and_in_teams():
    event = Event(6, ONE_HEAT)
    desk = {"actor": event.organiser}
    whole = desk | {"tournament": event.tournament}

    def table(*names):
        by_hand.make_table(**whole, number=1, entrants=[event[name] for name in names])

    yield event
    yield from watched(
        event,
        lambda: teams.set_teams(**whole, teams={event["P1"].pk: "Red", event["P2"].pk: "Blue"}),
        lambda: table("P1", "P2"),
        lambda: by_hand.choose_game(**desk, match=table_of(event), game="swap"),
        lambda: table("P3", "P4"),
        lambda: event.seat(),
        lambda: by_hand.take_table_away(**desk, match=table_of(event)),
        lambda: by_hand.give_byes(**desk, heat=event.tournament.heats.get(), entrants=[event["P1"]]),
        lambda: teams.set_teams(**whole, teams={event["P1"].pk: "Blue"}),
    )


def with_subscribers():
    event = Event(4, ONE_HEAT)
    desk = {"actor": event.organiser}
    players.update_player(**desk, player=event["P1"].player, name="P1", email="p1@example.org")
    webhook = managing.add_webhook(**desk, club=event.tournament.club, url="https://hooks.invalid/")
    yield event
    yield from watched(
        event,
        lambda: override_settings(MAIL_IS_SET=True)(mail_links)(**desk, tournament=event.tournament),
        lambda: event.play_heat(),
        lambda: managing.change_webhook(**desk, webhook=webhook, private=True),
        lambda: managing.pause_webhook(**desk, webhook=webhook),
        lambda: managing.resume_webhook(**desk, webhook=webhook),
        lambda: managing.delete_webhook(**desk, webhook=webhook),
    )


STORIES = [
    with_subscribers,
    by_hand_and_in_teams,
    from_a_spreadsheet,
    at_the_desk,
    at_a_table,
    from_a_phone_that_was_offline,
    in_the_room,
    after_a_correction,
    in_a_rotation,
    beside_bots,
    online,
    in_the_club,
    over_a_season,
    with_names_kept_back,
]
