from rest_framework import serializers

from tournaments.api.serializers.base import Answer, Object


class AuditEntrySerializer(Answer):
    id = serializers.IntegerField()
    at = serializers.DateTimeField()
    who = serializers.CharField(source="actor_name")
    action = serializers.CharField(help_text="Such as `round.corrected`.")
    summary = serializers.CharField()
    reason = serializers.CharField(allow_blank=True)
    tournament = serializers.CharField(source="tournament.slug", allow_null=True)
    match = serializers.IntegerField(source="match_id", allow_null=True)
    details = Object(source="data")
