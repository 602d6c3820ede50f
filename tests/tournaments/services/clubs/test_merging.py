import pytest

from tests.factories import Event, fresh, refused
from tournaments.models import KeepApart, Seat
from tournaments.services.base.tokens import entrant_token, entrants_for_tokens, revoke_link
from tournaments.services.clubs.merging import merge_players
from tournaments.services.entrants.adjustments import adjust_points
from tournaments.services.entrants.attendance import check_in, drop
from tournaments.services.entrants.voiding import restore_matches, void_matches
from tournaments.services.heats.publishing import is_current
from tournaments.services.heats.seating_requests import keep_apart

pytestmark = pytest.mark.django_db


def test_the_duplicates_results_pass_to_the_kept_player():
    event = Event(4)
    event.play_heat()
    keep = event.enter("Ada").player
    merge_players(actor=event.organiser, keep=keep, duplicate=event["P1"].player)
    assert event.points() == {"Ada": 7, "P2": 5, "P3": 3, "P4": 1}
    assert keep.entries.get() == event["P1"]
    assert keep.club.players.count() == 4


def test_two_who_played_in_one_tournament_stay_two():
    event = Event(4, name="Spring open")
    event.play_heat()
    with refused("both_played", 409) as error:
        merge_players(actor=event.organiser, keep=event["P1"].player, duplicate=event["P2"].player)
    assert "both played in Spring open" in error.value.message


def test_another_clubs_player_cannot_be_merged():
    event = Event(1)
    with refused("unknown_player", 404):
        merge_players(actor=event.organiser, keep=event["P1"].player, duplicate=Event(1)["P1"].player)


def merge(event, keep, duplicate):
    return merge_players(actor=event.organiser, keep=event[keep].player, duplicate=event[duplicate].player)


@pytest.mark.parametrize(("keep", "duplicate"), [("P1", "P2"), ("P2", "P1")])
def test_the_entry_that_is_checked_in_stays_and_both_links_lead_to_it(keep, duplicate):
    event = Event(3, check_in=True)
    check_in(actor=event.organiser, entrant=event["P2"])
    keep_apart(actor=event.organiser, first=event["P1"], second=event["P3"])
    tokens = [entrant_token(event[name]) for name in ("P1", "P2")]
    entry = merge(event, keep, duplicate).entries.get()
    assert (entry, entry.name, entry.status, entry.seed) == (event["P2"], keep, "present", 1)
    assert [entrants_for_tokens([token]) for token in tokens] == [[entry], [entry]]
    assert KeepApart.objects.values_list("first", "second").get() == (entry.pk, event["P3"].pk)
    revoke_link(actor=event.organiser, entrant=entry)
    assert entrants_for_tokens(tokens) == []


@pytest.mark.parametrize(
    "stage",
    [
        {"format": "swiss", "table_size": 4},
        {"format": "swiss", "table_size": 2},
        {"format": "swiss", "table_size": 3, "fill": "byes"},
        {"format": "knockout", "table_size": 4},
    ],
)
def test_two_who_are_only_in_a_draft_become_one_and_it_can_be_published(stage):
    event = Event(8, stage)
    event.seat(publish=False)
    entry = merge(event, "P1", "P8").entries.get()
    draft = event.tournament.heats.get()
    assert Seat.objects.count() + draft.sit_outs.count() == 7
    assert entry.seats.count() + entry.sit_outs.count() == 1
    assert (draft.status, is_current(draft)) == ("draft", True)


def test_results_and_penalties_under_two_names_in_different_heats_add_up():
    event = Event(4)
    event.play_heat()
    drop(actor=event.organiser, entrant=event["P1"])
    event.enter("Pea 1")
    [later] = event.play_heat("Pea 1")
    adjust_points(actor=event.organiser, entrant=event["Pea 1"], points=-2, reason="Late")
    entry = merge(event, "P1", "Pea 1").entries.get()
    assert (event.points()["P1"], entry.status, len(event.points())) == (12, "present", 4)
    assert fresh(later).version > later.version


@pytest.mark.parametrize("plays_again", [False, True])
def test_void_matches_are_restored_before_a_merge(plays_again):
    """Or the void would be lost with one entry, or would swallow what the other goes on to play."""
    event = Event(4, {"format": "rotation", "table_size": 2})
    event.play_heat()
    drop(actor=event.organiser, entrant=event["P1"])
    void_matches(actor=event.organiser, entrant=event["P1"])
    event.enter("Ada")
    if plays_again:
        event.play_heat()
    with refused("matches_voided", 409):
        merge(event, "Ada", "P1")
    restore_matches(actor=event.organiser, entrant=event["P1"])
    assert merge(event, "Ada", "P1").entries.get().seats.count() == 1 + plays_again
