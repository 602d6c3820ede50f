"""An import and a deletion take many transactions, and every reader sees each of them as one."""

from contextlib import contextmanager
from datetime import timedelta

import pytest
from django.db import connection
from django.test import Client
from django.utils import timezone

from tests.factories import Event, refused, run_tasks
from tests.support.api import Api
from tests.tournaments.panel.desk import signed_in, words
from tournaments.models import Club, Heartbeat, Ladder, Mention, Player, RatingStep, Tournament
from tournaments.server.backups.contents import tables
from tournaments.services.archives import batches, export_archive, import_archive, loading
from tournaments.services.base import backstage, steps
from tournaments.services.base.tokens import actor_for_token, entrant_token
from tournaments.services.clubs.anonymising import anonymise_player
from tournaments.services.clubs.setup import delete_tournament
from tournaments.services.entrants.adjustments import adjust_points
from tournaments.services.progression.sweep import resend_owed_work

pytestmark = pytest.mark.django_db(transaction=True)


class Killed(BaseException):
    pass


@pytest.fixture(autouse=True)
def _small_steps(monkeypatch):
    monkeypatch.setattr(batches, "BATCH_ROWS", 12)
    monkeypatch.setattr(steps, "TURN_SECONDS", 0)


@pytest.fixture
def archive():
    """From another club. It shares P1 to P4 with `home`, and brings P5 to P8."""
    away = Event(8, slug="away")
    away.play_heat()
    adjust_points(actor=away.organiser, entrant=away["P2"], points="-1", reason="Late")
    data = export_archive(actor=away.organiser, tournament=away.tournament).content
    delete_tournament(actor=away.organiser, tournament=away.tournament)
    return data


@pytest.fixture
def home():
    event = Event(4, slug="home")
    event.play_heat()
    return event


def take_in(home, archive):
    return import_archive(actor=home.organiser, club=home.tournament.club, data=archive)


def readers(home):
    """A function that gives all that the club's organiser and the public can see of the club."""
    club, player = home.tournament.club_id, home["P2"].player_id
    api, desk = Api.of(home.organiser), signed_in(home.organiser.user)
    paths = ["tournaments/", "clubs/", "players/", f"players/{player}/", f"clubs/{club}/history/"]
    return lambda: [
        *map(api.get, paths),
        *(words(desk.get(page)) for page in ("/admin/", f"/players/{player}/")),
        *(Client().get(page).status_code for page in ("/t/away/", "/api/v1/tournaments/away/")),
        list(Club.objects.all()),
    ]


def rows():
    """Without those that any sweep adds."""
    counted = {
        name: model for name, model in tables().items() if model not in (Heartbeat, Ladder, RatingStep)
    }
    return {name: model._base_manager.count() for name, model in counted.items()}


def after_each_step(monkeypatch, call):
    @contextmanager
    def watched():
        with steps.short_step():
            yield
        assert not connection.in_atomic_block
        call()

    monkeypatch.setattr(backstage, "short_step", watched)


def test_an_import_appears_all_at_once(home, archive, monkeypatch):
    look, seen = readers(home), []
    before = look()
    after_each_step(monkeypatch, lambda: seen.append(look()))

    tournament = take_in(home, archive)

    after = look()
    unseen = seen.count(before)
    assert unseen > 5
    assert seen[unseen:] == [after] * len(seen[unseen:]) != []
    assert (tournament.slug, tournament.public) == ("away", True)
    assert tournament.entrants.get(name="P2").player == home["P2"].player
    mentions = Mention.objects.filter(entry__tournament=tournament, entrant__name="P2")
    assert {mention.player for mention in mentions} == {home["P2"].player}
    assert home.tournament.club.players.count() == 8
    assert not Club.backstage.exists()


@pytest.mark.parametrize("clock", [timedelta(minutes=3), timedelta(hours=-1)])
def test_a_killed_import_shows_nothing_and_is_cleared_away(home, archive, monkeypatch, sent_tasks, clock):
    look = readers(home)
    before, stored = look(), rows()

    def die_once_the_history_has_begun():
        if rows()["tournaments_auditentry"] > stored["tournaments_auditentry"]:
            raise Killed

    with monkeypatch.context() as dying:
        after_each_step(dying, die_once_the_history_has_begun)
        dying.setattr(backstage, "clear_away", lambda _: None)
        with pytest.raises(Killed):
            take_in(home, archive)

    resend_owed_work()
    run_tasks(sent_tasks)
    assert look() == before
    assert rows()["tournaments_match"] == stored["tournaments_match"] + 2

    later = timezone.now() + clock
    monkeypatch.setattr(timezone, "now", lambda: later)
    resend_owed_work()
    run_tasks(sent_tasks)
    assert rows() == stored


def test_an_import_that_the_sweep_has_given_up_does_not_come_back_in_part(home, archive, monkeypatch):
    stored = rows()

    def stand_still():
        Club.backstage.update(clear_after=timezone.now() - timedelta(seconds=1))
        backstage.clear_abandoned()

    after_each_step(monkeypatch, stand_still)
    with refused("interrupted", 409):
        take_in(home, archive)

    assert rows() == stored


def test_a_player_who_is_anonymised_during_an_import_is_not_given_their_name_back(home, archive, monkeypatch):
    def known_until_now(*arguments, known_players=loading.known_players):
        known = known_players(*arguments)
        anonymise_player(actor=home.organiser, player=home["P2"].player)
        return known

    monkeypatch.setattr(loading, "known_players", known_until_now)

    assert take_in(home, archive).entrants.get(name="P2").player != home["P2"].player


def test_a_deleted_tournament_is_gone_at_once_and_a_worker_removes_its_rows(
    home, archive, monkeypatch, sent_tasks
):
    stored = rows()
    tournament = take_in(home, archive)
    link = entrant_token(tournament.entrants.select_related("tournament").first())
    look = readers(home)
    monkeypatch.setattr(backstage, "STEPS_AT_FIRST", 1)

    delete_tournament(actor=home.organiser, tournament=tournament)

    assert rows()["tournaments_match"] == stored["tournaments_match"] + 2
    assert actor_for_token(link) is None
    assert [entry.tournament for entry in home["P2"].player.entries.all()] == [home.tournament]
    at_once = look()
    run_tasks(sent_tasks)
    assert look() == at_once
    assert list(Tournament.objects.all()) == [home.tournament]
    assert rows()["tournaments_round"] == stored["tournaments_round"]
    assert Player.objects.filter(club=home.tournament.club).count() == 8
    assert not Club.backstage.exists()
