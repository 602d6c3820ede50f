import pytest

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
