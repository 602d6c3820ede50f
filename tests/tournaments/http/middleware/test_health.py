import shutil
from datetime import timedelta

import pytest
from django.db import connection
from django.utils import timezone

from tournaments.services.base.queue import beat


def test_liveness_needs_no_database_no_known_host_and_no_https(client, settings):
    settings.SECURE_SSL_REDIRECT = True

    assert client.get("/healthz", headers={"Host": "container-7"}).json() == {"alive": True}


@pytest.mark.django_db
def test_readiness_waits_for_a_worker(client):
    response = client.get("/readyz")
    assert response.status_code == 503
    assert response.json() == {"ready": False, "database": True, "broker": True, "worker": False}

    beat()

    assert client.get("/readyz").status_code == 200


@pytest.mark.django_db
def test_a_beat_from_before_the_clock_was_put_back_vouches_for_no_worker(client, monkeypatch):
    beat()
    earlier = timezone.now() - timedelta(hours=1)
    monkeypatch.setattr(timezone, "now", lambda: earlier)

    assert client.get("/readyz").json()["worker"] is False
    beat()
    assert client.get("/readyz").status_code == 200


@pytest.mark.django_db(transaction=True)
def test_a_database_that_can_be_read_and_not_written_is_not_ready(client):
    beat()
    with connection.cursor() as cursor:
        sqlite = connection.vendor == "sqlite"
        cursor.execute("PRAGMA query_only=ON" if sqlite else "SET default_transaction_read_only=on")
    try:
        response = client.get("/readyz")
    finally:
        connection.close()

    assert response.status_code == 503
    assert response.json() == {"ready": False, "database": False, "broker": True, "worker": True}
    assert client.get("/readyz").status_code == 200


@pytest.mark.django_db
def test_a_full_disk_counts_where_the_database_is_on_it(client, monkeypatch):
    full = shutil.disk_usage(".")._replace(free=4096)
    monkeypatch.setattr(shutil, "disk_usage", lambda _: full)

    assert client.get("/readyz").json()["database"] == (connection.vendor != "sqlite")
