"""How the views become the OpenAPI schema."""

import re
from typing import Any

from drf_spectacular.extensions import OpenApiAuthenticationExtension
from drf_spectacular.openapi import AutoSchema
from drf_spectacular.utils import Direction, OpenApiExample, OpenApiParameter, OpenApiResponse
from rest_framework.serializers import IntegerField

from tournaments.api.access import Anyone, BearerToken
from tournaments.api.examples import ANSWERS, REQUESTS
from tournaments.api.serializers.base import Body
from tournaments.api.serializers.errors import ErrorsSerializer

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
            OpenApiExample(name, body, response_only=True, status_codes=[status])
            for (each, status), answers in ANSWERS.items()
            if each == operation
            for name, body in answers.items()
        ]

    def _needs_token(self) -> bool:
        rules = self.view.get_permissions()
        return any(isinstance(rule, Anyone) and rule.needs_token(self.method) for rule in rules)

    def _is_list_view(self, serializer: Any = None) -> bool:
        """A route is a list when it says `many=True`, whatever its path looks like."""
        return getattr(serializer or self.get_response_serializers(), "many", False)

    def _get_response_bodies(self, direction: Direction = "response") -> dict[str, Any]:
        errors = READ_ERRORS | (FORBIDDEN if self._needs_token() else {})
        if self.method != "GET":
            errors |= FORBIDDEN | WRITE_ERRORS
        bodies = super()._get_response_bodies(direction)
        for status, meaning in errors.items():
            error = OpenApiResponse(ErrorsSerializer, meaning)
            bodies[status] = self._get_response_for_code(error, status)  # type: ignore[no-untyped-call]
        if self.method == "GET":
            bodies["304"] = {"description": "It still has the ETag that If-None-Match names."}
        return dict(sorted(bodies.items()))

    def _map_basic_serializer(self, serializer: Any, direction: Direction) -> dict[str, Any]:
        schema: dict[str, Any] = super()._map_basic_serializer(serializer, direction)  # type: ignore[no-untyped-call]
        if direction == "response":
            sometimes = getattr(serializer, "sometimes", ())
            schema["required"] = [name for name in schema["properties"] if name not in sometimes]
            # A model's bounds are those of its database, and the schema must be the same on each.
            for name, field in serializer.fields.items():
                if isinstance(field, IntegerField):
                    for bound in ("minimum", "maximum", "format"):
                        schema["properties"][name].pop(bound, None)
        elif isinstance(serializer, Body):
            schema["additionalProperties"] = False
        return schema
