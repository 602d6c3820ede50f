import pytest
from django.utils import timezone

from games.replay import verify
from games.seeds import commitment
from tests.factories import Event, fresh, history, names, player, run_tasks
from tournaments.models import Match
from tournaments.services.archives.loading import import_archive
from tournaments.services.archives.saving import export_archive
from tournaments.services.base.errors import Invalid
from tournaments.services.base.records import published_record, record_of
from tournaments.services.heats import publishing
from tournaments.services.heats.absences import replace_entrant
from tournaments.services.heats.publishing import take_back_heat
from tournaments.services.matches import bots
from tournaments.services.matches.moves import make_move, resume
from tournaments.services.progression.sweep import resend_owed_work
from tournaments.site import celery_app

pytestmark = pytest.mark.django_db(transaction=True)

STAGES = {"format": "swiss", "table_size": 4, "heats": 2}, {"format": "knockout", "entrants": 4}


def bot_event(**settings):
    return Event(0, *STAGES, **{"bots": 7, "game": "bag-of-chips", "auto_seat": True, **settings})


def sweep_later():
    Match.objects.exclude(bots_due_at=None).update(bots_due_at=timezone.now())
    resend_owed_work()


def records(event):
    return [published_record(fresh(match)).to_json() for match in event.tournament.matches.all()]


def test_the_random_seed_reproduces_the_whole_event(sent_tasks):
    events = [bot_event(random_seed=seed) for seed in ("one", "one", "two")]
    for event in events:
        event.seat()
    run_tasks(sent_tasks)
    assert all(event.standings().final for event in events)
    assert records(events[0]) == records(events[1]) != records(events[2])
    assert events[0].order() == events[1].order()


def test_a_seed_is_revealed_when_its_heat_closes_and_vouches_for_the_deals(sent_tasks):
    event = bot_event(auto_seat=False)
    match = event.seat()[0]
    run_tasks(sent_tasks)
    assert published_record(fresh(match)).random_seed is None
    event.seat()
    verdict = verify(published_record(fresh(match)).to_json())
    assert verdict["seed_hash"] == commitment(match.random_seed)
    assert len(verdict["seeded_rounds"]) == fresh(match).rounds_played


def test_bots_finish_a_match_that_an_archive_gave_a_new_seed_in_mid_play():
    event = Event(4, {"format": "swiss", "table_size": 4, "online": True}, game="swap")
    (match,), desk = event.seat(), {"actor": event.organiser}
    while not match.rounds_played:
        live = resume(match, match.steps)
        move = live.bot_move(seat := live.waiting[0], "greedy").steps[-1]["move"]
        match = make_move(actor=player(match, seat), match=match, number=1, move=move)
    archive = export_archive(**desk, tournament=event.tournament).content
    copy = import_archive(**desk, club=event.tournament.club, data=archive, slug="copy").matches.get()
    for seat in (1, 2, 3, 4):
        replace_entrant(**desk, match=fresh(copy), seat=seat)

    bots.play_for_bots(copy.pk)

    assert (fresh(copy).bot_error, fresh(copy).finished) == ("", True)
    assert record_of(fresh(copy)).rounds[0] == record_of(match).rounds[0]


def test_a_repeated_task_changes_nothing():
    match = bot_event().play_heat()[0]
    bots.play_for_bots(match.pk)
    assert (fresh(match).version, match.rounds.count()) == (match.version, match.rounds_played)


def test_a_task_for_a_heat_that_was_taken_back_does_nothing(sent_tasks):
    event = bot_event()
    match = event.seat()[0]
    take_back_heat(actor=event.organiser, heat=match.heat)
    run_tasks(sent_tasks)
    assert not match.rounds.exists()


def test_the_sweep_alone_finishes_an_event_whose_every_other_task_was_lost(sent_tasks, monkeypatch):
    def broker_is_down(*args, **kwargs):
        raise ConnectionError

    event = bot_event()
    with monkeypatch.context() as patch:
        patch.setattr(celery_app, "send_task", broker_is_down)
        event.seat()
    for _ in range(5):
        sweep_later()
        sent, sent_tasks[:] = list(sent_tasks), []
        run_tasks(sent)
        sent_tasks.clear()
    assert event.standings().final


def test_a_match_that_keeps_failing_waits_for_the_organiser(sent_tasks, monkeypatch):
    event = bot_event(bots=4, auto_seat=False)
    (match,) = event.seat()
    tries = []
    with monkeypatch.context() as patch:
        patch.setattr(bots, "play_rest", lambda *args: tries.append(1) or 1 / 0)
        for _ in range(10):
            run_tasks(sent_tasks)
            sweep_later()
    assert len(tries) == bots.MAX_ATTEMPTS
    assert (fresh(match).bots_due_at, fresh(match).bot_error) == (None, "ZeroDivisionError: division by zero")
    bots.retry_bots(actor=event.organiser, match=match)
    run_tasks(sent_tasks)
    assert (fresh(match).status, fresh(match).bot_error) == ("confirmed", "")


def test_a_heat_that_cannot_be_seated_is_left_to_the_organiser(sent_tasks, monkeypatch):
    def refuse(*arguments):
        raise Invalid("impossible_setup", "It cannot work.")

    event = bot_event()
    event.seat()
    monkeypatch.setattr(publishing, "draw_heat", refuse)
    run_tasks(sent_tasks)
    sweep_later()
    assert [name for name, _ in sent_tasks] == ["tournaments.tasks.rate_club"]
    assert history(event.tournament)[0].endswith("It cannot work.")


def test_a_table_with_a_person_does_not_queue_behind_tables_of_bots(
    monkeypatch, django_capture_on_commit_callbacks
):
    queues = {}
    monkeypatch.setattr(
        celery_app, "send_task", lambda name, args, queue=None: queues.update({args[0]: queue})
    )
    event = Event(1, {"format": "swiss", "table_size": 2, "online": True}, game="swap", bots=3)
    with django_capture_on_commit_callbacks(execute=True):
        matches = event.seat()
    assert queues == {match.pk: None if "P1" in names(match) else "patient" for match in matches}
