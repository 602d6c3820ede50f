from rest_framework import serializers

from tournaments.api.serializers.base import Answer, Object, ReasonSerializer
from tournaments.models import Match
from tournaments.services.matches.round_history import RoundVersion


class CorrectionSerializer(ReasonSerializer):
    round = Object(help_text="The round as it should have been.")


class PreviewSerializer(Answer):
    """The match as it would stand after the round."""

    finished = serializers.BooleanField()
    places = serializers.ListField(child=serializers.IntegerField())
    evidence = serializers.ChoiceField(Match.Evidence.choices)
    decided_by = serializers.CharField()
    rounds = serializers.ListField(child=Object(), help_text="Each round's outcome.")
    position = Object()


class RoundVersionSerializer(Answer):
    number = serializers.IntegerField(source="round.number")
    version = serializers.IntegerField(source="round.version")
    round = Object(source="round.data")
    outcome = Object(allow_null=True, help_text="Null if it no longer fits the rounds before it.")
    who = serializers.SerializerMethodField(help_text="Null when the server played it.")
    created_at = serializers.DateTimeField(source="round.created_at")
    withdrawn_at = serializers.DateTimeField(source="round.withdrawn_at", allow_null=True)
    withdrawn_because = serializers.CharField(source="round.withdrawn_because", allow_blank=True)

    def get_who(self, version: RoundVersion) -> str | None:
        author = version.round.user or version.round.entrant
        return str(author) if author else None
