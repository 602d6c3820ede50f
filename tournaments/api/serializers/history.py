from collections.abc import Iterable
from typing import Any

from rest_framework import serializers

from tournaments.api.serializers.base import Answer, Object
from tournaments.models import AuditEntry
from tournaments.services.reports.history import lines_of


class HistorySerializer(serializers.ListSerializer[Any]):
    def to_representation(self, data: Iterable[AuditEntry]) -> list[Any]:  # type: ignore[override]
        return super().to_representation(lines_of(data))


class AuditEntrySerializer(Answer):
    id = serializers.IntegerField(source="entry.pk")
    at = serializers.DateTimeField(source="entry.at")
    who = serializers.CharField()
    action = serializers.CharField(source="entry.action", help_text="Such as `round.corrected`.")
    summary = serializers.CharField()
    reason = serializers.CharField(source="entry.reason", allow_blank=True)
    tournament = serializers.CharField(source="entry.tournament.slug", allow_null=True)
    match = serializers.IntegerField(source="entry.match_id", allow_null=True)
    details = Object()

    class Meta:
        list_serializer_class = HistorySerializer
