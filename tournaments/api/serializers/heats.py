from typing import Any

from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from tournaments.api.serializers.base import Body, Id, ModelAnswer
from tournaments.api.serializers.matches import MatchSerializer
from tournaments.models import Heat, SitOut
from tournaments.services.locks import whole_matches


class NewHeatSerializer(Body):
    publish = serializers.BooleanField(
        required=False, help_text="Skip the draft, or publish the one there is."
    )
    number = Id(required=False, help_text="The heat that you mean, so that a repeat cannot seat one more.")


class HeatSummarySerializer(ModelAnswer):
    stage = serializers.IntegerField(source="stage.number")

    class Meta:
        model = Heat
        fields: tuple[str, ...] = (
            *("number", "stage", "number_in_stage", "status", "published_at", "deadline", "paused_at"),
        )


class HeatSerializer(HeatSummarySerializer):
    matches = serializers.SerializerMethodField()
    byes = serializers.SerializerMethodField(help_text="Entrant ids.")

    class Meta(HeatSummarySerializer.Meta):
        fields = (*HeatSummarySerializer.Meta.fields, "matches", "byes")

    @extend_schema_field(MatchSerializer(many=True))
    def get_matches(self, heat: Heat) -> Any:
        return MatchSerializer(whole_matches().filter(heat=heat), many=True, context=self.context).data

    def get_byes(self, heat: Heat) -> list[int]:
        return list(heat.sit_outs.filter(kind=SitOut.Kind.BYE).values_list("entrant_id", flat=True))
