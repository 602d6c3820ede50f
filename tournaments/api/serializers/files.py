"""Rosters and archives, as they come in."""

from typing import Any

from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from tournaments.api.serializers.base import Answer, Body, Id, text
from tournaments.api.serializers.players import PlayerSerializer
from tournaments.services.entrants.roster_matching import Verdict


class Upload(serializers.FileField):
    """A file's bytes. The request's size has been checked before any of it is read."""

    def to_internal_value(self, data: Any) -> Any:
        return super().to_internal_value(data).read()


@extend_schema_field({"type": "object", "additionalProperties": {"type": ["integer", "null"]}})
class Choices(serializers.JSONField):
    def to_internal_value(self, data: Any) -> dict[int, int | None]:  # type: ignore[override]
        chosen = serializers.DictField(child=Id(allow_null=True)).run_validation(
            super().to_internal_value(data)
        )
        return {serializers.IntegerField().run_validation(index): player for index, player in chosen.items()}


class SheetSerializer(Body):
    text = serializers.CharField(required=False, trim_whitespace=False, help_text="Pasted rows.")
    file = Upload(required=False, help_text="CSV, TSV, text, xlsx or ods, in a multipart form.")
    encoding = serializers.CharField(required=False, help_text="If the file's was guessed wrongly.")
    sheet = serializers.CharField(required=False, help_text="Which of a workbook's sheets to read.")

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        sources = [attrs.pop(key) for key in ("text", "file") if key in attrs]
        if len(sources) != 1:
            raise serializers.ValidationError(_("Send either text or a file."), "required")
        return attrs | {"source": sources[0]}


class RosterSerializer(SheetSerializer):
    skip_bad_emails = serializers.BooleanField(
        required=False,
        help_text="Read a row without an email that is not valid, rather than refuse the list.",
    )


class RosterImportSerializer(RosterSerializer):
    choices = Choices(
        required=False,
        help_text="For a preview row's `index`: one of its `candidates`, or null for a new player.",
    )


class RosterRowSerializer(Answer):
    index = serializers.IntegerField()
    row = serializers.IntegerField(source="row.number", help_text="Its row in the file.")
    name = serializers.CharField(source="row.name")
    email = serializers.CharField(source="row.email", allow_blank=True)
    seed = serializers.IntegerField(source="row.seed", allow_null=True)
    team = serializers.CharField(source="row.team", allow_blank=True)
    verdict = serializers.ChoiceField(Verdict.choices)
    player = serializers.IntegerField(source="player.pk", allow_null=True, help_text="Whom it is taken for.")
    candidates = PlayerSerializer(many=True)
    question = serializers.CharField(allow_blank=True)


class RosterPreviewSerializer(Answer):
    rows = RosterRowSerializer(many=True)
    notes = serializers.ListField(child=serializers.CharField(), help_text="What the reader assumed.")
    bad_emails = serializers.ListField(child=serializers.CharField(), help_text="Those that were skipped.")


class ArchiveUploadSerializer(Body):
    file = Upload()
    slug = text(help_text="By default, the archive's own.")
    club = Id(required=False, help_text="By default, your first club.")
