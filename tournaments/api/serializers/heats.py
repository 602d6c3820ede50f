from typing import Any, get_args

from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from tournaments.api.serializers.base import Answer, Body, Id, ModelAnswer, Object, ReasonSerializer
from tournaments.api.serializers.matches import MatchSerializer
from tournaments.limits import MAX_ENTRANTS
from tournaments.models import Heat, Match, SitOut
from tournaments.services.heats.publishing import is_current
from tournaments.services.reports.next_step import Code
from tournaments.services.reports.table_states import met_before


class GameChoiceSerializer(Body):
    game = serializers.CharField(required=False, help_text="In place of the one that would be played.")
    options = Object(required=False, allow_null=True, help_text="See the game's `option_fields`.")


class NewHeatSerializer(GameChoiceSerializer):
    publish = serializers.BooleanField(
        required=False, help_text="Skip the draft, or publish the one there is."
    )
    number = Id(required=False, help_text="The heat that you mean, so that a repeat cannot seat one more.")
    tables = serializers.ListField(
        child=serializers.ListField(child=Id(allow_null=True), max_length=MAX_ENTRANTS),
        required=False,
        max_length=MAX_ENTRANTS,
        help_text="In place of a draw: each table's entrants, in seat order. Null is a house bot.",
    )
    byes = serializers.ListField(
        child=Id(), required=False, max_length=MAX_ENTRANTS, help_text="With `tables`."
    )

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        if "tables" not in attrs and attrs.pop("byes", None):
            raise serializers.ValidationError({"byes": _("Byes can be given only together with tables.")})
        return attrs


class ByesSerializer(Body):
    entrants = serializers.ListField(child=Id(), allow_empty=False, max_length=MAX_ENTRANTS)


class SwapSerializer(ReasonSerializer):
    first = Id(help_text="An entrant with a seat or a bye.")
    second = Id()


class NewTableSerializer(GameChoiceSerializer):
    entrants = serializers.ListField(child=Id(), max_length=8, help_text="In seat order.")


class MinutesSerializer(Body):
    minutes = serializers.IntegerField()


class StartClockSerializer(Body):
    minutes = serializers.IntegerField(
        required=False, help_text="By default the stage's, or else the game's."
    )


class CallTimeSerializer(Body):
    finish_round = serializers.BooleanField(
        required=False,
        help_text="Let the round in play be entered first. By default, only for a whole heat.",
    )


class SeenMatchSerializer(Body):
    id = Id()
    version = Id()


class ConfirmAllSerializer(Body):
    matches = SeenMatchSerializer(
        many=True,
        required=False,
        help_text="Confirm only these, and only if they are still at these versions.",
    )

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        if "matches" not in attrs:
            return {}
        return {"versions": {seen["id"]: seen["version"] for seen in attrs["matches"]}}


class ChangedMatchesSerializer(Answer):
    matches = serializers.ListField(child=serializers.IntegerField(), help_text="The ids of those changed.")


class HeatSummarySerializer(ModelAnswer):
    stage = serializers.IntegerField(source="stage.number")

    class Meta:
        model = Heat
        fields: tuple[str, ...] = (
            *("number", "stage", "number_in_stage", "status", "published_at", "deadline", "paused_at"),
        )


class HeatSerializer(HeatSummarySerializer):
    game = serializers.CharField(source="playing.game", help_text="A match may have another.")
    options = Object(source="playing.options")
    matches = serializers.SerializerMethodField()
    byes = serializers.SerializerMethodField(help_text="Entrant ids.")
    forfeits = serializers.SerializerMethodField(help_text="Entrants who forfeited and have no seat.")
    repeats = serializers.SerializerMethodField(help_text="Pairs of entrants who met earlier in the stage.")
    out_of_date = serializers.SerializerMethodField(help_text="A draft that no longer fits who is present.")

    class Meta(HeatSummarySerializer.Meta):
        fields = (
            *HeatSummarySerializer.Meta.fields,
            *("game", "options", "by_hand", "matches", "byes", "forfeits", "repeats", "out_of_date"),
        )

    @extend_schema_field(MatchSerializer(many=True))
    def get_matches(self, heat: Heat) -> Any:
        return MatchSerializer(Match.objects.whole().filter(heat=heat), many=True, context=self.context).data

    def get_byes(self, heat: Heat) -> list[int]:
        return list(heat.sit_outs.filter(kind=SitOut.Kind.BYE).values_list("entrant_id", flat=True))

    def get_forfeits(self, heat: Heat) -> list[int]:
        return list(heat.sit_outs.filter(kind=SitOut.Kind.FORFEIT).values_list("entrant_id", flat=True))

    def get_repeats(self, heat: Heat) -> list[list[int]]:
        met = met_before(heat).items()
        return sorted([first, second] for first, others in met for second in others if first < second)

    def get_out_of_date(self, heat: Heat) -> bool:
        return heat.status == Heat.Status.DRAFT and not is_current(heat)


class NextStepSerializer(Answer):
    code = serializers.ChoiceField(get_args(Code))
    heading = serializers.CharField()
    detail = serializers.CharField(allow_blank=True)
    warning = serializers.CharField(allow_blank=True, help_text="Such as that a lot decides the cut.")
    heat = serializers.IntegerField(source="heat.number", allow_null=True, help_text="The heat to act on.")
    match = serializers.IntegerField(source="match.pk", allow_null=True, help_text="The match to act on.")
    number = serializers.IntegerField(allow_null=True, help_text="The heat to seat.")
