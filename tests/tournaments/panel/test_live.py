from datetime import timedelta

from django.utils import timezone

from tests.factories import Event, fresh, names, player
from tests.tournaments.panel.desk import SWISS_THEN_FINAL, Desk, corrected_after_the_cut, words
from tournaments.models import Heat, Match, Reseating
from tournaments.services.base.queue import beat
from tournaments.services.heats.absences import replace_entrant
from tournaments.services.matches.confirmation import dispute
from tournaments.services.matches.rounds import submit_round, take_back_round


def test_the_region_is_sent_again_only_when_something_changed():
    desk = Desk(Event(8))
    first, _ = desk.event.seat()

    def poll(etag):
        return desk.client.get(desk.url("live"), headers={"If-None-Match": etag, "HX-Request": "true"})

    etag = desk.get("tournament").context["etag"]
    assert poll(etag).status_code == 304
    desk.event.score(first, confirmed=False)
    assert "1 result to confirm" in poll(etag).text
    desk.client.logout()
    assert poll(etag).headers["HX-Refresh"] == "true"


def test_a_draft_marks_repeats_and_byes_and_can_be_changed():
    desk = Desk(Event(9, {"format": "swiss", "table_size": 4, "heats": 2, "fill": "byes"}))
    desk.event.play_heat()
    draft = desk.post("seat", number=2)
    heat = Heat.objects.get(number=2)
    resting, seated = heat.sit_outs.get().entrant, heat.seats.first().entrant
    assert "repeat meetings" in draft
    assert "Has met" in draft
    assert f"Sitting out {resting} Bye" in draft

    assert f"Sitting out {seated} Bye" in desk.post("swap", heat, resting, choice=seated.pk)
    desk.post("publish", heat)
    assert "Heat 2 is a draft" in desk.post("take_back_heat", heat)
    desk.post("seat_again", heat)
    assert "may have been seated again" in desk.post("publish", heat)
    assert "Seat heat 2" in desk.post("discard", Heat.objects.get(number=2))


def test_a_result_that_changed_unseen_is_not_confirmed():
    desk = Desk(Event(8))
    first, second = (desk.event.score(match, confirmed=False) for match in desk.event.seat())
    seen = desk.get("tournament").context["seen"]
    desk.event.score(first, names(first)[-1], "P8", "P7", confirmed=False)

    assert "has changed since you saw it" in desk.post("confirm", first, version=first.version)
    assert "Left alone: 1 table" in desk.post("confirm_all", seen=seen)
    assert (fresh(first).status, fresh(second).status) == ("finished", "confirmed")


def test_a_stale_ruling_keeps_what_was_typed_and_works_once_seen():
    desk = Desk(Event(4))
    (match,) = desk.event.seat()
    ruling = {"seat_1": 4, "seat_2": 1, "seat_3": 1, "seat_4": 3, "reason": "Cards fell"}
    desk.event.score(match, confirmed=False)

    refused = desk.client.post(desk.url("declare", match), ruling | {"version": match.version})
    assert "has changed since you saw it" in refused.text
    assert 'value="Cards fell"' in refused.text

    desk.post("declare", match, **ruling, version=refused.context["form"]["version"].value())
    assert [seat.place for seat in fresh(match).seats.all()] == [4, 1, 1, 3]
    desk.post("withdraw_ruling", match, version=fresh(match).version)
    assert fresh(match).ending is None


def test_the_clock_one_tables_extra_time_and_calling_time():
    desk = Desk(Event(8))
    first, second = desk.event.seat()
    heat = first.heat
    desk.post("start_clock", heat, minutes=20)
    assert "Resume" in desk.post("pause_clock", heat)
    assert "Pause" in desk.post("resume_clock", heat)
    assert "5 minutes more" in desk.post("extend_clock", heat, minutes=5)

    Heat.objects.update(deadline=timezone.now() - timedelta(minutes=1))
    desk.post("add_time", first, minutes=5)
    assert "Time is up at 1 table" in desk.read("tournament")
    assert list(desk.get("tournament", state="over_time").context["page"]) == [second]

    desk.post("call_time", second, when="now", version=second.version)
    desk.post("call_time_on_heat", heat, when="round")
    assert (fresh(second).finished, fresh(first).last_round) == (True, 1)


def test_a_dispute_is_shown_with_every_version_of_the_round():
    desk = Desk(Event(4))
    (match,) = desk.event.seat()
    desk.event.score(match, confirmed=False)
    dispute(actor=player(match), match=match, reason="<b>I won</b>")
    assert "Table 1 is calling you “<b>I won</b>”" in desk.read("tournament")

    desk.post("take_back_round", match, reason="Misread", version=fresh(match).version)
    desk.event.score(match, "P4", confirmed=False)
    assert "Earlier version 1: “Misread”" in desk.read("match", match)
    desk.post("settle", match, version=fresh(match).version)
    assert fresh(match).status == "confirmed"
    assert "took back round 1 “Misread”" in desk.read("history", q="misread")


def test_no_shows_and_latecomers():
    desk = Desk(Event(12, game="swap"))
    first, second, third = desk.event.seat()
    late, later = desk.event.enter("Late"), desk.event.enter("Later")
    assert "Late has no seat in this heat" in desk.read("tournament")

    def leave(name, match, **values):
        seat = match.seats.all()[0]
        desk.post(name, match, seat, version=match.version, **values)
        seat.entrant.refresh_from_db()
        return seat.entrant.status

    assert leave("no_show", first, seat_goes_to="bot", leaves="on") == "dropped"
    assert leave("no_show", second, seat_goes_to="nobody") == "present"
    leave("substitute", third, choice=late.pk)
    assert (names(first)[0], len(names(second)), names(third)[0]) == ("House bot 1", 3, "Late")

    assert "can no longer be chosen" in desk.post("seat_latecomer", first.heat, later, choice=third.pk)
    desk.post("seat_latecomer", first.heat, later, choice=first.pk)
    assert names(first)[0] == "Later"


def test_a_stopped_worker_and_stuck_bots_are_pointed_out():
    desk = Desk(Event(0, bots=4, game="swap"))
    (match,) = desk.event.seat()
    assert "worker has stopped" in desk.read("tournament")
    beat()
    assert "worker has stopped" not in desk.read("tournament")

    Match.objects.update(bots_due_at=None, bot_error="It broke")
    assert "The bots are stuck at 1 table" in desk.read("tournament")
    assert "It broke" in desk.read("match", match)
    assert "Bots playing round 1" in desk.post("retry_bots", match)


def test_a_lot_that_decides_the_cut_is_pointed_out():
    desk = Desk(Event(8, SWISS_THEN_FINAL[0], {"format": "knockout", "entrants": 3}, tiebreaks=["lot"]))
    desk.event.play_heat()
    last_in, first_out = desk.event.order()[2:4]
    assert f"A lot decides the cut: {last_in} goes on and {first_out} does not" in desk.read("tournament")

    desk.post("adjust", desk.event[first_out], sign=1, points="0.5", reason="Won the play-off")
    assert "A lot decides" not in desk.read("tournament")


def test_a_reseating_names_the_table_and_the_people():
    event, final, promoted = corrected_after_the_cut()
    desk, before, question = Desk(event), set(names(final)), Reseating.objects.get()
    asked = desk.read("reseating", question)

    desk.post("reseating", question, decision="replay")

    (out,) = before - set(names(final))
    assert f"Heat 2, table 1 In: {promoted} Out: {out} Already finished" in asked
    assert fresh(final).rounds_played == 0


def test_a_reopened_table_joins_the_live_screen_but_later_ones_do_not_join_its_heat():
    desk = Desk(Event(4))
    (earlier,) = desk.event.play_heat()
    (current,) = desk.event.seat()
    desk.event.score(earlier, "P4", confirmed=False)
    assert set(desk.get("tournament").context["page"]) == {earlier, current}
    assert list(desk.get("tournament", heat=1).context["page"]) == [earlier]


def test_a_seat_is_taken_back_from_a_house_bot_in_mid_match():
    desk = Desk(Event(4, game="swap"))
    (match,) = desk.event.seat()
    leaver = match.seats.all()[0].entrant
    organiser = desk.event.organiser
    submit_round(actor=organiser, match=match, number=1, data={"dice": [1, 2, 3, 4], "trades": []})
    replace_entrant(actor=organiser, match=match, seat=1)
    assert "Seat them" in desk.read("tournament")
    desk.post("seat_latecomer", match.heat, leaver, choice=match.pk)
    assert names(match)[0] == leaver.name


def test_places_that_skip_one_are_explained_by_name():
    desk = Desk(Event(4))
    (match,) = desk.event.seat()
    first, second, third, fourth = names(match)
    said = words(
        desk.open("declare", match).send(seat_1=2, seat_2=1, seat_3=1, seat_4=3, reason="Lost sheet")
    )
    assert f"{first} 3rd, {fourth} 4th." in said
    assert f"{second} 1st" in said
    assert f"{third} 1st" in said
    assert not fresh(match).finished


def test_a_reopened_table_is_shown_but_not_counted_as_one_of_this_heats():
    event = Event(8)
    event.play_heat()
    earlier = event.tournament.matches.first()
    event.seat()
    take_back_round(actor=event.organiser, match=earlier, number=1, reason="A slip")
    page = Desk(event).read("tournament")
    assert "· 2 tables ·" in page
    assert "Heat 1, table" in page
