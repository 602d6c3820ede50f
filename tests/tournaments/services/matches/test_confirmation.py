from tests.factories import Event, fresh, names, player, refused
from tournaments.services.clubs.anonymising import anonymise_player
from tournaments.services.clubs.setup import update_tournament
from tournaments.services.matches.confirmation import confirm, confirm_all, dispute, settle_dispute
from tournaments.services.matches.rounds import submit_round, take_back_round
from tournaments.services.reports.replay_audit import audit_tournament


def finished(match):
    return submit_round(actor=player(match), match=match, number=1, data={"scores": [4, 3, 2, 1]})


def test_someone_other_than_who_made_the_last_change_confirms_and_may_repeat_it():
    match = finished(Event(4).seat()[0])
    with refused("second_player", 403):
        confirm(actor=player(match), match=match)
    for _ in range(2):
        confirmed = confirm(actor=player(match, 2), match=match, version=match.version)
        assert (confirmed.status, confirmed.version) == ("confirmed", match.version + 1)


def test_nobody_confirms_a_result_that_they_have_not_seen():
    event = Event(4)
    seen = finished(event.seat()[0])
    event.score(seen, "P4", confirmed=False)
    with refused("stale_version", 409):
        confirm(actor=player(seen, 2), match=seen, version=seen.version)
    confirm(actor=event.organiser, match=seen)
    with refused("stale_version", 409):
        confirm(actor=player(seen, 2), match=seen, version=seen.version)


def test_an_unseen_correction_that_counts_at_once_is_not_mistaken_for_a_repeat():
    event = Event(4, confirmation="none")
    seen = finished(event.seat()[0])
    assert seen.status == "confirmed"
    event.score(seen, "P4", "P3", confirmed=False)
    with refused("stale_version", 409):
        confirm(actor=player(seen, 2), match=seen, version=seen.version)


def test_a_tournament_may_keep_confirmation_for_its_organisers():
    match = finished(Event(4, confirmation="organiser").seat()[0])
    with refused("organiser_confirms", 403):
        confirm(actor=player(match, 2), match=match)


def test_an_unfinished_match_cannot_be_confirmed():
    event = Event(4)
    with refused("not_finished", 409):
        confirm(actor=event.organiser, match=event.seat()[0])


def test_a_dispute_outlasts_the_players_changes_until_the_organiser_settles_it():
    event = Event(4)
    match = finished(event.seat()[0])
    with refused("required", 400):
        dispute(actor=player(match, 2), match=match, reason=" ")
    dispute(actor=player(match, 2), match=match, reason="I had 5")
    take_back_round(actor=player(match), match=match, number=1)
    assert finished(match).status == "disputed"
    with refused("match_disputed", 409):
        confirm(actor=player(match, 3), match=match)
    assert settle_dispute(actor=event.organiser, match=match).status == "confirmed"


def test_confirming_all_leaves_out_what_is_disputed_unfinished_or_changed():
    event = Event(16)
    matches = event.seat()
    versions = {match.pk: finished(match).version for match in matches[:3]}
    dispute(actor=player(matches[1], 2), match=matches[1], reason="No")
    take_back_round(actor=event.organiser, match=matches[2], number=1)
    finished(matches[2])
    confirm_all(actor=event.organiser, heat=matches[0].heat, versions=versions)
    assert [fresh(match).status for match in matches] == ["confirmed", "disputed", "finished", "playing"]


def test_a_result_that_waits_from_before_a_change_of_rule_is_no_fault_in_the_audit():
    event = Event(4)
    event.score(event.seat()[0], confirmed=False)
    update_tournament(actor=event.organiser, tournament=event.tournament, confirmation="none")
    assert audit_tournament(event.tournament).differences == []


def test_a_second_dispute_joins_the_first_and_both_get_the_answer():
    event = Event(4)
    match = finished(event.seat()[0])
    for seat, reason in [(2, "I had 30"), (3, "So had I"), (3, "So had I"), (2, "I had 30")]:
        dispute(actor=player(match, seat), match=match, reason=reason)
    assert (fresh(match).dispute, fresh(match).disputed_by) == ("I had 30", player(match, 2).entrant)
    settle_dispute(actor=event.organiser, match=match, reason=f"{names(match)[2]} misread")
    assert (match.disputes.count(), match.disputes.open().count(), fresh(match).dispute) == (2, 0, "")

    gone = anonymise_player(actor=event.organiser, player=player(match, 3).entrant.player)
    answer = f"{gone.name} misread"
    assert list(match.disputes.values_list("reason", "answer")) == [
        ("I had 30", answer),
        ("[removed]", answer),
    ]


def test_a_second_player_confirms_on_the_same_phone_only_where_that_is_allowed():
    event = Event(4)
    match = finished(event.seat()[0])
    with refused("own_phone", 403):
        confirm(actor=player(match), match=match, seat=2)
    update_tournament(actor=event.organiser, tournament=event.tournament, confirmation="one_phone")
    with refused("second_player", 403):
        confirm(actor=player(match), match=match)
    with refused("second_player", 403):
        confirm(actor=player(match, 2), match=match, seat=1)
    for seat in (1, 5):
        with refused("second_player", 400):
            confirm(actor=player(match), match=match, seat=seat)
    assert confirm(actor=player(match), match=match, seat=3).status == "confirmed"
    entry = match.audit_entries.get(action="match.confirmed")
    assert (entry.entrant, entry.mentions.get().entrant) == (player(match).entrant, player(match, 3).entrant)
