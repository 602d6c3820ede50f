"""Nothing that a phone, a script or a printed link holds from before a restore fits anything after it."""

from io import BytesIO

import pytest
from django.core.management.color import no_style
from django.db import connection
from django.test import Client

from tests.factories import Event, fresh, player
from tests.support.api import Api
from tests.tournaments.server.backups.test_backups import backup
from tournaments.models import Match, Revision
from tournaments.server.backups import numbering
from tournaments.server.backups.contents import tables
from tournaments.server.backups.restoring import restore
from tournaments.services.base.tokens import actor_for_token, entrant_path, entrant_token

pytestmark = pytest.mark.django_db(transaction=True)


@pytest.fixture(autouse=True)
def _own_data_folder(settings, tmp_path):
    settings.HOME = tmp_path


def here(data):
    restore(BytesIO(data), replace=True)


def on_a_new_machine(data):
    connection.ops.execute_sql_flush(
        connection.ops.sql_flush(no_style(), list(tables()), reset_sequences=True)
    )
    restore(BytesIO(data), replace=False)


anywhere = pytest.mark.parametrize("put_back", [here, on_a_new_machine])


@anywhere
@pytest.mark.slow
def test_no_version_or_etag_comes_twice_however_often_a_backup_is_restored(put_back):
    event = Event(4)
    [match] = event.seat()
    phone, second = Client(), Api.of(player(match, 2))
    phone.post(entrant_path(event["P1"]))
    home = f"/t/{event.tournament.slug}/"
    pages = [f"/play/m/{match.pk}/table/", f"/play/as/{event['P1'].pk}/day/", f"{home}?live=1"]
    pages += [f"{home}seating/?live=1", f"/m/{match.pk}/?live=1", f"/api/v1/matches/{match.pk}/"]
    pages += [f"/api/v1/tournaments/{event.tournament.slug}/standings/"]
    data = backup()
    versions, etags = [], []

    for winner in ("P1", "P2", "P3"):
        event.score(fresh(match), winner, confirmed=False)
        for seen in versions:
            refusal = second.refused(409, "POST", f"matches/{match.pk}/confirm/", if_match=str(seen))
            assert refusal["code"] == "stale_version"
        versions.append(fresh(match).version)
        second.post(f"matches/{match.pk}/confirm/", if_match=str(versions[-1]))
        etags += [(page, phone.get(page)["ETag"]) for page in pages]
        put_back(data)

    assert len(set(etags)) == 3 * len(pages)


@anywhere
def test_links_go_on_working_and_no_lost_id_is_given_to_another(put_back):
    event = Event(3)
    kept, data = entrant_token(event["P1"]), backup()
    links, matches = [], []

    for name in ("Lost", "Lost again", "Newcomer"):
        link = entrant_token(event.enter(name))
        matches += [match.pk for match in event.seat()]
        assert [actor_for_token(lost) for lost in links] == [None] * len(links)
        assert [actor_for_token(each).entrant.name for each in (kept, link)] == ["P1", name]
        links.append(link)
        put_back(data)

    assert len(set(matches)) == 3


def test_on_the_same_database_it_takes_no_luck(monkeypatch):
    monkeypatch.setattr(numbering.secrets, "randbelow", lambda _: 0)
    event = Event(4)
    [match] = event.seat()
    data, seen = backup(), []

    for _ in range(3):
        seen.append((fresh(match).version, Revision.objects.get().standings, event.enter("Late").pk))
        here(data)

    assert all(first < second < third for first, second, third in zip(*seen, strict=True))


def test_counters_stay_within_31_bits_and_work_that_was_owed_still_is():
    [match] = Event(4).seat()
    Match.objects.update(version=2**31 - 10)
    Revision.objects.update(standings=7, settled=5)

    here(backup())

    assert numbering.SHORTEST_LEAP <= fresh(match).version <= numbering.LONGEST_LEAP
    revision = Revision.objects.get()
    assert revision.standings - revision.settled == 2
