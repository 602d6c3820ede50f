"""What a table has put before its organiser: disputes, and rounds that came late."""

from tournaments.api.serializers.base import ModelAnswer, Object
from tournaments.models import Dispute, LateRound


class DisputeRecordSerializer(ModelAnswer):
    class Meta:
        model = Dispute
        fields = ("id", "entrant", "reason", "created_at", "settled_at", "answer")
        extra_kwargs = {
            "entrant": {"help_text": "Null for an organiser."},
            "answer": {"help_text": "The reason that the organiser gave when settling it."},
        }


class LateRoundSerializer(ModelAnswer):
    round = Object(source="data")

    class Meta:
        model = LateRound
        fields = ("id", "number", "round", "entrant", "status", "created_at")
        extra_kwargs = {"entrant": {"help_text": "Who sent it. Null for an organiser."}}
