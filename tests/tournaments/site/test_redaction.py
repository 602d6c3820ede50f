import logging

import pytest

from tournaments.services.base.tokens import issue_organiser_token
from tournaments.site.redaction import RedactingFormatter


def logged(message):
    return RedactingFormatter().format(logging.makeLogRecord({"msg": message}))


@pytest.mark.parametrize(
    ("message", "kept"),
    [
        ("Not Found: /p/sesame/pad/", "Not Found: /p/[hidden]/pad/"),
        ("/admin/login/?next=%2Fp%2Fsesame&a=1", "/admin/login/?next=%2Fp%2F[hidden]&a=1"),
        ("{'Authorization': 'bearer sesame'}", "{'Authorization': 'bearer [hidden]'}"),
        ("GET /x?token=sesame&page=2", "GET /x?token=[hidden]&page=2"),
        ("redis://:sesame@redis:6379/0", "redis://:[hidden]@redis:6379/0"),
        (f"KeyError: '17-{'ab' * 16}'", "KeyError: '[hidden]'"),
        ("GET http://127.0.0.1:8000/t/cup/ 200", "GET http://127.0.0.1:8000/t/cup/ 200"),
    ],
)
def test_secrets_are_hidden_and_the_rest_is_kept(message, kept):
    assert logged(message) == kept


def test_an_organisers_token_is_known_by_its_shape(admin_user):
    assert logged(f"got {issue_organiser_token(user=admin_user)}.") == "got [hidden]."


def test_no_handler_escapes_the_formatter():
    loggers = [logging.root, *map(logging.getLogger, ("django", "django.request", "django.server", "celery"))]
    handlers = [each for logger in loggers for each in logger.handlers if type(each) is logging.StreamHandler]

    assert {type(handler.formatter) for handler in handlers} == {RedactingFormatter}
