from datetime import timedelta

import pytest
from axes.models import AccessAttempt
from django.db.models import F
from django.test import Client


def sign_in(username, password, address="192.0.2.1"):
    form = {"username": username, "password": password}
    return Client().post("/admin/login/", form, REMOTE_ADDR=address)


@pytest.fixture
def _ada_is_locked_out(django_user_model, settings):
    for name in ("ada", "bo"):
        django_user_model.objects.create_user(name, password="right", is_staff=True)
    settings.AXES_FAILURE_LIMIT = 3
    assert [sign_in("ada", "wrong").status_code for _ in range(3)] == [200, 200, 429]


@pytest.mark.usefixtures("_ada_is_locked_out")
def test_a_lockout_touches_one_username_at_one_address():
    refused = sign_in("ada", "right")

    assert refused.status_code == 429
    assert "Try again in 5 minutes" in refused.text
    assert sign_in("bo", "right").status_code == 302
    assert sign_in("ada", "right", address="192.0.2.2").status_code == 302


@pytest.mark.usefixtures("_ada_is_locked_out")
def test_a_lockout_ends_by_itself():
    AccessAttempt.objects.update(attempt_time=F("attempt_time") - timedelta(minutes=6))

    assert sign_in("ada", "right").status_code == 302
