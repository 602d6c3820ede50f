"""JSON answers, with the engines' messages in the reader's language."""

from collections.abc import Mapping
from typing import Any

from rest_framework.renderers import JSONRenderer

from tournaments.wording import said


class JsonRenderer(JSONRenderer):
    def render(
        self,
        data: Any,
        accepted_media_type: str | None = None,
        renderer_context: Mapping[str, Any] | None = None,
    ) -> bytes:
        body: bytes = super().render(said(data), accepted_media_type, renderer_context)
        return body
