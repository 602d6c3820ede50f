from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from django.core.exceptions import NON_FIELD_ERRORS, ValidationError
from django.utils.text import capfirst

from games.refusal import Refusal
from scoring.errors import SetupError
from tournaments.phrases import noun


class ServiceError(Exception):
    """A refusal: a stable `code`, a sentence for a person, and any `details` that help to put it right.

    The sentence is kept as it was given, so one that is a `Message` can still be worded for its reader.
    """

    status = 400

    def __init__(self, code: str, message: str, *, field: str | None = None, **details: Any) -> None:
        super().__init__(message)
        self.code = code
        self.message = message
        self.field = field
        self.details = details


class Invalid(ServiceError):
    """The request is wrong in itself."""


class Forbidden(ServiceError):
    status = 403


class NotFound(ServiceError):
    """It does not exist, or the actor may not know that it does."""

    status = 404


class Conflict(ServiceError):
    """The request does not fit what is stored now."""

    status = 409


@contextmanager
def as_invalid(field: str | None = None) -> Iterator[None]:
    """Turn the refusals of the engines, the scoring rules and model validation into `Invalid`."""
    try:
        yield
    except Refusal as refusal:
        raise Invalid(
            refusal.code, refusal.message, field=field, round=refusal.round, seat=refusal.seat
        ) from refusal
    except SetupError as error:
        raise Invalid("impossible_setup", error.message, field=field) from error
    except ValidationError as error:
        messages = error.message_dict if hasattr(error, "error_dict") else {NON_FIELD_ERRORS: error.messages}
        name, (message, *_) = next(iter(messages.items()))
        if name == NON_FIELD_ERRORS:
            raise Invalid("invalid", message, field=field) from error
        label = capfirst(noun(name))
        raise Invalid("invalid", f"{label}: {message}", field=f"{field}.{name}" if field else name) from error
