from typing import Any

from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from tournaments.api.serializers.base import Answer, Id, Name, shown_name
from tournaments.api.serializers.heats import HeatSummarySerializer
from tournaments.models import Heat, Match, SitOut


class SeatingQuerySerializer(Answer):
    heat = Id(required=False, help_text="By default, the latest that was published.")


class SitterSerializer(Answer):
    seat = serializers.IntegerField(source="number")
    entrant = serializers.IntegerField(
        source="entrant_id", allow_null=True, help_text="Null for a house bot."
    )
    name = Name()
    display_name = shown_name()
    bot = serializers.CharField(allow_blank=True)


class TableSerializer(Answer):
    table = serializers.IntegerField()
    match = serializers.IntegerField(source="pk")
    game = serializers.CharField()
    game_name = serializers.CharField(
        source="playing.name", help_text="A score sheet's title, if it has one."
    )
    deadline = serializers.DateTimeField(allow_null=True)
    seats = SitterSerializer(many=True)


class SitOutSerializer(Answer):
    entrant = serializers.IntegerField(source="entrant_id")
    name = Name(source="entrant")
    display_name = shown_name("entrant")
    kind = serializers.ChoiceField(SitOut.Kind.choices)


class SeatingSerializer(HeatSummarySerializer):
    tables = serializers.SerializerMethodField()
    sitting_out = serializers.SerializerMethodField()

    class Meta(HeatSummarySerializer.Meta):
        fields = (*HeatSummarySerializer.Meta.fields, "tables", "sitting_out")

    @extend_schema_field(TableSerializer(many=True))
    def get_tables(self, heat: Heat) -> Any:
        return TableSerializer(Match.objects.whole().filter(heat=heat), many=True).data

    @extend_schema_field(SitOutSerializer(many=True))
    def get_sitting_out(self, heat: Heat) -> Any:
        return SitOutSerializer(heat.sit_outs.select_related("entrant"), many=True).data
