from decimal import Decimal

import pytest
from django.apps import apps

from tests.factories import Event, fresh, history, names, refused
from tournaments.models import Adjustment, AuditEntry, Revision, Round
from tournaments.services.base.actors import Actor
from tournaments.services.clubs.anonymising import anonymise_player
from tournaments.services.clubs.merging import merge_players
from tournaments.services.clubs.passages import passages_about
from tournaments.services.clubs.players import update_player
from tournaments.services.entrants.adjustments import adjust_points
from tournaments.services.entrants.entering import remove_entrant
from tournaments.services.entrants.teams import set_teams
from tournaments.services.heats.absences import forfeit
from tournaments.services.matches.confirmation import dispute
from tournaments.services.matches.rounds import submit_round, take_back_round

pytestmark = pytest.mark.django_db


def test_no_table_keeps_any_name_or_email_of_theirs_and_the_results_stand():
    event = Event(2)
    zelda, _, duplicate = (event.enter(name) for name in ("Zelda", "Ada Zed", "Quincy"))
    organiser = event.organiser
    player = merge_players(actor=organiser, keep=zelda.player, duplicate=duplicate.player)
    [match] = event.seat()
    submit_round(actor=Actor(entrant=zelda), match=match, number=1, data={"scores": [1, 2, 3, 4]})
    take_back_round(actor=organiser, match=match, number=1, reason="ZELDA (xen@example.org) slipped")
    update_player(actor=organiser, player=player, name="Zed", email="xen@example.org")
    match, before = event.score(match, "Zed"), event.standings()

    anonymise_player(actor=organiser, player=player)

    stored = str([list(model.objects.values()) for model in apps.get_app_config("tournaments").get_models()])
    assert "Entered Ada Zed" in history(event.tournament)
    stored += str(history(player.club))
    for word in ("zelda", "quincy", "xen@", "zed"):
        assert word not in stored.lower().replace("ada zed", "")
    after = event.standings()
    assert [row.points for row in after.rows] == [row.points for row in before.rows]
    assert after.rows[0].name == f"Anonymous {player.pk}"
    assert after.revision > before.revision
    assert fresh(match).version > match.version


def penalise(event, entrant, reason):
    adjust_points(actor=event.organiser, entrant=entrant, points=Decimal(-1), reason=reason)


def offered(event, entrant):
    passages = passages_about(actor=event.organiser, player=entrant.player)
    return {each.text: (each.bearing, each.suggested) for each in passages}


def reasons():
    return sorted(AuditEntry.objects.exclude(reason="").values_list("reason", flat=True))


def test_a_word_that_only_looks_like_their_name_stays():
    event = Event(1)
    will = event.enter("Will")
    penalise(event, event["P1"], "Will not stop talking")
    penalise(event, event["P1"], "Late")
    penalise(event, will, "Late")
    assert offered(event, will) == {"Late": ("about", True), "Will not stop talking": ("maybe", False)}

    anonymise_player(actor=event.organiser, player=will.player)

    assert reasons() == ["Late", "Will not stop talking", "[removed]"]
    assert [each.reason for each in Adjustment.objects.all()] == [
        "Will not stop talking",
        "Late",
        "[removed]",
    ]
    assert history(event.tournament)[0] == f"Points: -1 for Anonymous {will.player_id}"


def test_a_namesakes_history_is_left_alone():
    event = Event(0)
    first, second = event.enter("Sam Lee"), event.enter("Sam Lee")
    penalise(event, second, "Sam Lee was late")

    anonymise_player(actor=event.organiser, player=first.player)

    assert history(event.tournament)[:3] == [
        "Points: -1 for Sam Lee",
        "Entered Sam Lee",
        f"Entered Anonymous {first.player_id}",
    ]
    assert reasons() == ["Sam Lee was late"]


def test_what_they_wrote_goes_whole_and_others_words_lose_only_the_name():
    event = Event(3)
    ada = event.enter("Ada Example")
    [match] = event.seat()
    submit_round(actor=Actor(entrant=ada), match=match, number=1, data={"scores": [1, 2, 3, 4]})
    take_back_round(actor=Actor(entrant=ada), match=match, number=1, reason="My slip, from Mill Lane")
    dispute(actor=Actor(entrant=ada), match=match, reason="This is Ada, and I won")
    penalise(event, event["P1"], "Rude to Ada Example")

    name = anonymise_player(actor=event.organiser, player=ada.player).name

    assert reasons() == [f"Rude to {name}", "[removed]", "[removed]"]
    assert fresh(match).dispute == Round.objects.get().withdrawn_because == "[removed]"


def test_the_organiser_chooses_among_the_passages():
    event = Event(1)
    ada = event.enter("Ada Example")
    penalise(event, event["P1"], "Rude to Ada")
    penalise(event, ada, "Late")
    about, maybe = passages_about(actor=event.organiser, player=ada.player)
    with refused("unknown_passage", 409):
        anonymise_player(actor=event.organiser, player=ada.player, blank=["stale"])

    name = anonymise_player(actor=event.organiser, player=ada.player, blank=[maybe.key]).name

    assert reasons() == [about.text, f"Rude to {name}"]


def test_an_entry_that_was_removed_is_anonymised_too():
    event = Event(0)
    ada = event.enter("Ada")
    remove_entrant(actor=event.organiser, entrant=ada)
    assert history(event.tournament)[:2] == ["Removed Ada", "Entered Ada"]

    name = anonymise_player(actor=event.organiser, player=ada.player).name

    assert history(event.tournament)[:2] == [f"Removed {name}", f"Entered {name}"]


def test_the_first_releases_sentences_lose_the_name_except_where_a_namesake_played():
    alone = Event(0)
    shared = Event(0, organiser=alone.organiser)
    ada, _, _ = alone.enter("Ada"), alone.enter("Ada Lee"), [shared.enter("Ada") for _ in range(2)]
    for event, summary in [(alone, "Dropped Ada"), (alone, "Dropped Ada Lee"), (shared, "Dropped Ada")]:
        tournament = event.tournament
        tournament.audit_entries.create(club=tournament.club, action="entrant.dropped", summary=summary)

    name = anonymise_player(actor=alone.organiser, player=ada.player).name

    assert history(alone.tournament)[:2] == ["Dropped Ada Lee", f"Dropped {name}"]
    assert history(shared.tournament)[0] == "Dropped Ada"


@pytest.mark.parametrize(
    ("name", "text", "becomes", "suggested"),
    [
        ("Émile Groß", "Rude to EMILE GROSS, twice", "Rude to {}, twice", True),
        ("Sean O’Brien", "Süß, but rude to Seán O'Brien", "Süß, but rude to {}", True),
        ("Zoë Lee", "Rude to Zoe", "Rude to {}", False),
        ("Will Smith", "Will Smith will leave, says Will", "{} will leave, says {}", True),
        ("张伟", "对张伟不礼貌", "对{}不礼貌", False),
        ("René Roux", "Rude to Rene Roux", "Rude to {}", False),
    ],
)
def test_a_name_is_found_however_it_was_typed(name, text, becomes, suggested):
    event = Event(0)
    player = event.enter(name).player
    penalise(event, event.enter("Rene Roux"), text)
    [passage] = passages_about(actor=event.organiser, player=player)
    assert passage.becomes == becomes.replace("{}", f"Anonymous {player.pk}")
    assert passage.suggested == suggested


def test_at_their_own_table_a_word_that_looks_like_their_name_is_not_taken_for_it():
    event = Event(3)
    will = event.enter("Will")
    [match] = event.seat()
    forfeit(actor=event.organiser, match=match, seat=names(match).index("P1") + 1, reason="Will not play")
    dispute(actor=Actor(entrant=event["P2"]), match=match, reason="P3 will not stop talking")
    dispute(actor=Actor(entrant=event["P3"]), match=match, reason="It was Will")
    assert offered(event, will) == {
        "It was Will": ("names", True),
        "Will not play": ("maybe", False),
        "P3 will not stop talking": ("maybe", False),
    }


def test_every_copy_goes_in_a_tournament_that_they_are_not_in_and_its_readers_are_told():
    event = Event(4)
    ada = Event(0, organiser=event.organiser).enter("Ada Example")
    [match] = event.seat()
    penalise(event, event["P1"], "Rude to Ada Example")
    dispute(actor=Actor(entrant=event["P2"]), match=match, reason="Ada Example gave advice")
    before = Revision.objects.get(pk=event.tournament.pk)

    name = anonymise_player(actor=event.organiser, player=ada.player).name

    assert Adjustment.objects.get().reason == f"Rude to {name}"
    assert fresh(match).dispute == match.disputes.get().reason == f"{name} gave advice"
    after = Revision.objects.get(pk=event.tournament.pk)
    assert after.standings > before.standings
    assert after.seating > before.seating


def test_a_team_that_is_named_after_them_is_renamed_and_stays_one_team():
    event = Event(1)
    ada = event.enter("Ada Example")
    for member in (ada, event["P1"]):
        set_teams(actor=event.organiser, tournament=event.tournament, teams={member.pk: "Ada Example & P1"})

    name = anonymise_player(actor=event.organiser, player=ada.player).name

    assert set(event.tournament.entrants.values_list("team", flat=True)) == {f"{name} & P1"}
    assert history(event.tournament)[0] == f"Put P1 in the team {name} & P1"


def first_release_line(event, summary, reason=""):
    tournament = event.tournament
    tournament.audit_entries.create(club=tournament.club, action="old", summary=summary, reason=reason)


def test_the_first_releases_sentences_keep_a_name_that_someone_else_once_had():
    event = Event(0)
    will, other = event.enter("Will"), event.enter("Will Smith")
    first_release_line(event, "Dropped Will Smith", "Went home")
    update_player(actor=event.organiser, player=other.player, name="Bill Smith", email="")
    assert offered(event, will) == {}


def test_the_reason_on_a_first_release_line_that_may_be_a_namesakes_is_offered():
    event = Event(0)
    sam, _ = event.enter("Sam Lee"), event.enter("Sam Lee")
    first_release_line(event, "Dropped Sam Lee", "Taken ill")
    assert offered(event, sam) == {"Dropped Sam Lee": ("maybe", False), "Taken ill": ("maybe", False)}
