import copy
import gzip
import json
import os
import random

import pytest
from django.apps import apps
from django.core.management import call_command

from games.replay import verify
from tests.factories import SWISS, Event, make_organiser, refused
from tests.tournaments.services.test_random_events import play_event
from tournaments.models import Player, Round, Tournament
from tournaments.services.archives import batches, export_archive, import_archive
from tournaments.services.archives.layout import SECTIONS, TOURNAMENT, TOURNAMENT_LEFT_OUT
from tournaments.services.base.errors import ServiceError
from tournaments.services.base.records import published_record
from tournaments.services.base.tokens import entrant_token
from tournaments.services.entrants.adjustments import adjust_points
from tournaments.services.matches.bots import play_for_bots
from tournaments.services.reports.history import lines_of

pytestmark = pytest.mark.django_db

RUNS = int(os.environ.get("FUZZ_RUNS", 60))
NOT_ARCHIVED = {
    "MergedEntry",
    "Club",
    "Player",
    "User",
    "OrganiserToken",
    "AccountLink",
    "Sample",
    "Heartbeat",
    "News",
    "Webhook",
    "Delivery",
    "Mailbox",
    "Letter",
    "Revision",
    "SavedSheet",
    "Ladder",
    "RatingStep",
    "FinalRanks",
    "Season",
    "Night",
    "QuickTable",
    "QuickStart",
}


def packed(event):
    return export_archive(actor=event.organiser, tournament=event.tournament).content


def opened(event):
    return json.loads(gzip.decompress(packed(event)))


def imported(event, data=None):
    """The same event in another club."""
    other = copy.copy(event)
    other.organiser = make_organiser()
    club = other.organiser.user.clubs.get()
    other.tournament = import_archive(actor=other.organiser, club=club, data=data or packed(event))
    return other


def table(event):
    return [row._replace(entrant=0, player=0) for row in event.standings().rows], event.standings().final


@pytest.fixture
def running():
    """In its semi-finals, with a correction, a penalty and a result that is not confirmed."""
    event = Event(
        9, SWISS | {"heats": 1, "fill": "byes"}, {"format": "knockout", "table_size": 2, "entrants": 5}
    )
    event.score(event.play_heat()[0], "P8", "P9")
    adjust_points(actor=event.organiser, entrant=event["P2"], points="-1.5", reason="Late")
    event.play_heat()
    event.score(event.seat()[0], confirmed=False)
    return event


def test_every_field_is_archived_or_left_out_on_purpose():
    named = {section.model: {*section.kept, *section.left_out} for section in SECTIONS.values()}
    named[Tournament] = {*TOURNAMENT, *TOURNAMENT_LEFT_OUT}
    for model in apps.get_app_config("tournaments").get_models():
        if model.__name__ not in NOT_ARCHIVED:
            assert {field.name for field in model._meta.fields} == named.get(model), model
            assert all(field.remote_field.through in named for field in model._meta.many_to_many)


@pytest.mark.parametrize("seed", range(int(os.environ.get("FUZZ_RUNS", 4))))
@pytest.mark.slow
def test_a_finished_event_imports_to_the_same_standings(seed):
    event = play_event(seed)
    other = imported(event)
    assert table(other) == table(event)
    assert other.tournament.state == "finished"


def test_a_running_event_keeps_its_history_and_goes_on(running):
    other = imported(running)
    assert table(other) == table(running)
    assert Round.objects.filter(match__tournament=other.tournament, withdrawn_at__isnull=False).count() == 1
    history = [
        [(line.summary, line.who, line.entry.at) for line in lines_of(each.tournament.audit_entries.all())]
        for each in (running, other)
    ]
    assert history[0] == history[1][1:]
    for event in (running, other):
        for match in event.matches(3):
            event.score(match, "P3")
        event.play_to_the_end("P3")
    assert table(other) == table(running)


@pytest.mark.parametrize("game", ["bag-of-chips", "swap"])
def test_no_secret_leaves_and_the_copys_records_verify(game):
    event = Event(0, SWISS | {"heats": 2}, bots=8, game=game, random_seed="very-secret")
    [revealed, _], [played, waiting] = event.play_heat(), event.seat()
    play_for_bots(played.pk)
    text = gzip.decompress(packed(event)).decode()
    assert revealed.random_seed in text
    for secret in ("very-secret", played.random_seed, waiting.random_seed, entrant_token(event["B1"])):
        assert secret not in text
    other = imported(event)
    assert table(other) == table(event)
    play_for_bots(other.matches(2)[1].pk)
    assert other.standings().final
    assert all(verify(published_record(match).to_json())["valid"] for match in other.matches(2))


def test_sealed_rounds_are_not_exported():
    event = Event(0, SWISS | {"online": True, "duplicate": True}, bots=8, game="swap")
    play_for_bots(event.seat()[0].pk)
    with refused("rounds_sealed", 409):
        packed(event)


def test_a_changed_archive_is_refused_with_the_cause(running):
    for change, cause in [
        (lambda archive: archive.update(version=3), "reads versions 1 to 2"),
        (lambda archive: archive["rounds"][-1].update(data={"scores": [1]}), "Heat 3, table 1: Round 1"),
        (lambda archive: archive["rounds"][1]["data"]["scores"].reverse(), "do not give the standings"),
        (lambda archive: archive["rounds"].pop(1), "does not reach the end"),
        (lambda archive: archive["seats"][0].update(entrant=-1), "no such entrant"),
        (lambda archive: archive["seats"][0].update(entrant=archive["seats"][1]["entrant"]), "repeats"),
        (lambda archive: archive["seats"][2].update(match=-1), "Row 3 of “seats”, “match”: .* no such match"),
        (lambda archive: archive["rounds"][1].pop("match"), "Row 2 of “rounds”, “match”: It is missing"),
        (lambda archive: archive.update(matches=[]), "no such match"),
        (lambda archive: archive["seats"].append(archive["seats"][0]), "needs an id of its own"),
        (lambda archive: archive.update(heats=archive["heats"] * 200), "at most 512 heats"),
        (lambda archive: archive["standings"].pop(), "do not give the standings"),
        (lambda archive: archive["advancements"][0].update(order=[7, 8]), "do not fit its bracket"),
    ]:
        archive = opened(running)
        change(archive)
        with pytest.raises(ServiceError, match=cause):
            imported(running, json.dumps(archive).encode())
    assert (Tournament.objects.count(), Player.objects.count()) == (1, 9)


def test_the_size_of_a_batch_and_the_order_of_rows_make_no_difference(running, monkeypatch):
    monkeypatch.setattr(batches, "BATCH_ROWS", 1)
    archive = dict(reversed(opened(running).items()))
    for name in ("matches", "seats", "rounds", "mentions"):
        random.Random(name).shuffle(archive[name])

    other = imported(running, json.dumps(archive).encode())

    assert table(other) == table(running)
    tables = [
        [(entry.action, str(entry.match)) for entry in each.tournament.audit_entries.all()]
        for each in (running, other)
    ]
    assert tables[0] == tables[1][1:]


def test_other_files_are_refused():
    event = Event(0)
    for data in (b"name\nAda", b"[" * 100_000, b"9" * 9000, packed(event)[:-20]):
        with refused("bad_archive", 400):
            imported(event, data)
    with refused("too_large", 400):
        imported(event, gzip.compress(b" " * 6 * 2**20))


@pytest.mark.slow
def test_a_damaged_archive_imports_or_is_refused_and_never_crashes(running):
    chance, text, outcomes = random.Random(1), json.dumps(opened(running)), set()
    values = [
        None,
        True,
        -1,
        0,
        1,
        2,
        9,
        10**30,
        1.5,
        "",
        "x" * 999,
        "\0",
        "\ud800",
        "NaN",
        [],
        [[]],
        {},
        [0, 0],
    ]
    for _ in range(RUNS):
        archive = json.loads(text)
        rows = archive[chance.choice([name for name in (*SECTIONS, "tournament") if archive[name]])]
        row, other = (rows, rows) if isinstance(rows, dict) else chance.choices(rows, k=2)
        key = chance.choice(list(row))
        row[key] = other[key] if chance.random() < 0.25 else chance.choice(values)
        if isinstance(rows, list) and chance.random() < 0.1:
            rows.remove(row)
        try:
            club = running.tournament.club
            import_archive(actor=running.organiser, club=club, data=json.dumps(archive).encode())
            outcomes.add("imported")
        except ServiceError:
            outcomes.add("refused")
    assert outcomes == {"imported", "refused"}


def test_the_commands_carry_a_tournament_through_a_file(running, tmp_path):
    call_command("export", running.tournament.slug, tmp_path / "event.json.gz")
    call_command("import", tmp_path / "event.json.gz", slug="again")
    assert Tournament.objects.get(slug="again").matches.count() == running.tournament.matches.count()
    assert Player.objects.count() == 9
