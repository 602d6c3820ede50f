"""How the views become the OpenAPI schema."""

import re
from typing import Any

from drf_spectacular.extensions import OpenApiAuthenticationExtension
from drf_spectacular.openapi import AutoSchema
from drf_spectacular.plumbing import build_examples_list
from drf_spectacular.utils import Direction, OpenApiExample, OpenApiParameter
from rest_framework.serializers import IntegerField

from tournaments.api.access import Anyone, BearerToken
from tournaments.api.examples import ANSWERS, REQUESTS
from tournaments.api.serializers.base import Body
from tournaments.api.serializers.errors import ErrorsSerializer
from tournaments.api.serializers.rulings import ConsequenceSerializer

IF_MATCH = OpenApiParameter(
    "If-Match",
    location=OpenApiParameter.HEADER,
    description="The `version` or the ETag of the match as you saw it. If it has changed since: 409.",
)
READ_ERRORS = {
    "400": "The request is wrong in itself.",
    "401": "The token is missing or not valid.",
    "404": "It does not exist, or you may not see it.",
}
WRITE_ERRORS = {
    "409": "The request does not fit what is stored now.",
    "413": "The body is too large.",
    "415": "The body is not of the right Content-Type.",
    "429": "Too many writes. Wait for as long as Retry-After says.",
}
FORBIDDEN = {"403": "The caller may not do this."}
# The answers to the writes that can reach a cut or a bracket.
MAY_RESEAT = ("Adjustment", "ChangedMatches", "Entrant", "Heat", "Match", "ResultsReport", "Tournament")
RESEATED = (
    "Only after a write that changed who sits at published tables with nothing entered. "
    "With `?published_tables=begun` they stay as they are, and a decision waits under `reseatings/`."
)


class BearerScheme(OpenApiAuthenticationExtension):  # type: ignore[no-untyped-call]
    target_class = BearerToken
    name = "token"

    def get_security_definition(self, auto_schema: AutoSchema) -> dict[str, Any]:
        return {"type": "http", "scheme": "bearer", "description": "An organiser's or an entrant's token."}


class Schema(AutoSchema):
    def get_operation_id(self) -> str:
        words = re.findall("[A-Z][a-z]*", type(self.view).__name__)
        return "_".join([self.method, *words]).lower()

    def get_tags(self) -> list[str]:
        return [type(self.view).__module__.rpartition(".")[2].replace("_", " ").capitalize()]

    def get_summary(self) -> str:
        return super().get_description().partition("\n\n")[0]

    def get_description(self) -> str:  # type: ignore[override]
        return super().get_description().partition("\n\n")[2]

    def get_auth(self) -> list[dict[str, Any]]:
        tokens = [each for each in super().get_auth() if each]
        return tokens if self._needs_token() else [{}, *tokens]

    def get_examples(self) -> list[OpenApiExample]:
        operation = self.get_operation_id()
        requests = REQUESTS.get(operation, {}).items()
        return [OpenApiExample(name, body, request_only=True) for name, body in requests] + [
            example for each, status in ANSWERS if each == operation for example in self._answers(status)
        ]

    def get_operation(self, *args: Any, **kwargs: Any) -> dict[str, Any] | None:
        """Add the answers that any route can give: its errors, and 304."""
        operation = super().get_operation(*args, **kwargs)
        if operation is None:
            return None
        errors = READ_ERRORS | (FORBIDDEN if self._needs_token() else {})
        if self.method == "GET":
            operation["responses"]["304"] = {"description": "It still has the ETag that If-None-Match names."}
        else:
            errors |= FORBIDDEN | WRITE_ERRORS
        answers = operation["responses"] | {status: self._error(status, errors[status]) for status in errors}
        return operation | {"responses": dict(sorted(answers.items()))}

    def resolve_serializer(self, serializer: Any, direction: Direction, *args: Any, **kwargs: Any) -> Any:
        """Say that an answer has all its keys, and that a request may have no others."""
        component = super().resolve_serializer(serializer, direction, *args, **kwargs)
        schema = component.schema or {}
        serializer = serializer() if isinstance(serializer, type) else serializer
        if "properties" in schema and direction == "response":
            sometimes = getattr(serializer, "sometimes", ())
            schema["required"] = [
                name for name in schema["properties"] if name not in (*sometimes, "reseated")
            ]
            # A model's bounds are those of its database, and the schema must be the same on each.
            for name, field in serializer.fields.items():
                if isinstance(field, IntegerField):
                    for bound in ("minimum", "maximum", "format"):
                        schema["properties"][name].pop(bound, None)
            if component.name in MAY_RESEAT:
                change = super().resolve_serializer(ConsequenceSerializer, direction).ref
                schema["properties"]["reseated"] = {"type": "array", "items": change, "description": RESEATED}
        elif schema and isinstance(serializer, Body):
            schema["additionalProperties"] = False
        return component

    def _needs_token(self) -> bool:
        rules = self.view.get_permissions()
        return any(isinstance(rule, Anyone) and rule.needs_token(self.method) for rule in rules)

    def _answers(self, status: str) -> list[OpenApiExample]:
        answers = ANSWERS.get((self.get_operation_id(), status), {}).items()
        return [
            OpenApiExample(name, body, response_only=True, status_codes=[status]) for name, body in answers
        ]

    def _error(self, status: str, meaning: str) -> dict[str, Any]:
        body = {"schema": self.resolve_serializer(ErrorsSerializer, "response").ref}
        if examples := self._answers(status):
            body["examples"] = build_examples_list(examples)
        return {"content": {"application/json": body}, "description": meaning}
