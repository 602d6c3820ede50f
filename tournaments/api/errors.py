"""One shape for every refusal."""

from typing import Any

from django.core.exceptions import RequestDataTooBig, TooManyFieldsSent, TooManyFilesSent
from django.http import UnreadablePostError
from django.utils.translation import gettext as _
from drf_standardized_errors.formatter import ExceptionFormatter
from drf_standardized_errors.handler import ExceptionHandler
from rest_framework import exceptions

from tournaments.http.outage import is_outage
from tournaments.services.base.errors import ServiceError
from tournaments.services.entrants.sign_up_limits import TooFast


class Handler(ExceptionHandler):
    def convert_known_exceptions(self, exc: Exception) -> Exception:
        if isinstance(exc, TooFast):
            return exceptions.Throttled(exc.seconds, exc.message, exc.code)
        if isinstance(exc, ServiceError):
            kind = exceptions.ValidationError if exc.status == 400 else exceptions.APIException
            converted = kind(exc.message, exc.code)
            converted.status_code = exc.status
            return converted
        if isinstance(exc, TooManyFieldsSent | TooManyFilesSent):
            return exceptions.ParseError(_("The request has too many fields or files."), "too_many_parts")
        if isinstance(exc, RequestDataTooBig):
            return exceptions.ParseError(
                _("A field of the form is too large. Send it as a file."), "too_large"
            )
        return super().convert_known_exceptions(exc)

    def should_not_handle(self, exc: Exception) -> bool:
        # The middleware answers an outage, and a body that was cut short, in this same shape.
        return is_outage(exc) or isinstance(exc, UnreadablePostError) or super().should_not_handle(exc)


class Formatter(ExceptionFormatter):
    def run(self) -> Any:
        body = super().run()
        for error in body["errors"]:
            if error["attr"]:
                # An error about a whole object is filed under that object, or under nothing.
                error["attr"] = error["attr"].removesuffix("non_field_errors").removesuffix(".") or None
        if isinstance(refusal := self.original_exc, ServiceError):
            body["errors"][0]["attr"] = refusal.field
            if details := {key: value for key, value in refusal.details.items() if value is not None}:
                body["errors"][0]["details"] = details
        return body
