"""What an organiser decides about a match, an entrant's points, or a correction's knock-on."""

from typing import Any

from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from tournaments.api.serializers.base import Answer, Body, Id, Number, ReasonSerializer, text
from tournaments.models import Adjustment, Reseating
from tournaments.services.progression.correction_effects import consequences_of, corrected_match
from tournaments.services.reports.cautions import penalty_warning


class ConfirmationSerializer(Body):
    seat = serializers.IntegerField(
        required=False,
        help_text="A second player who confirms on your device, where `confirmation` is `one_phone`.",
    )


class DisputeSerializer(Body):
    reason = text(required=True, help_text="What is wrong. The organiser reads it.")


class DeclarationSerializer(Body):
    places = serializers.ListField(child=serializers.IntegerField(), help_text="Seat by seat: 1, 2, 2, 4.")
    reason = text(required=True)


class ReplacementSerializer(ReasonSerializer):
    substitute = Id(required=False, help_text="An entrant with no seat in the heat. By default, a house bot.")


class NewSeatSerializer(Body):
    entrant = Id()


class NewAdjustmentSerializer(Body):
    entrant = Id()
    points = serializers.DecimalField(8, 2, coerce_to_string=False, help_text="Negative for a penalty.")
    reason = text(required=True)
    stage = Id(required=False, help_text="By default, the latest that the entrant has reached.")


class AdjustmentSerializer(Answer):
    id = serializers.IntegerField()
    entrant = serializers.IntegerField(source="entrant_id")
    stage = serializers.IntegerField(source="stage.number")
    points = Number()
    reason = serializers.CharField()
    created_at = serializers.DateTimeField()
    withdrawn_at = serializers.DateTimeField(allow_null=True)
    warning = serializers.SerializerMethodField(help_text="Such as that it changes no rank. Often blank.")

    def get_warning(self, adjustment: Adjustment) -> str:
        return penalty_warning(adjustment.stage)


class DecisionSerializer(ReasonSerializer):
    replay = serializers.BooleanField(
        help_text="True: clear the later matches and seat the right people. False: keep them as they are."
    )


class ConsequenceSerializer(Answer):
    heat = serializers.IntegerField()
    match = serializers.IntegerField(allow_null=True, help_text="Null: it was a walkover.")
    table = serializers.IntegerField(allow_null=True)
    begun = serializers.BooleanField()
    waits = serializers.BooleanField(
        help_text="The match is removed, and is seated again once those that lead to it have been played."
    )
    leaving = serializers.ListField(child=serializers.CharField())
    coming = serializers.ListField(child=serializers.CharField())


class ReseatingSerializer(Answer):
    id = serializers.IntegerField()
    stage = serializers.IntegerField(source="stage.number")
    corrected_match = serializers.SerializerMethodField(help_text="Null when the cut into the stage moved.")
    consequences = serializers.SerializerMethodField(help_text="What replaying would change.")

    def get_corrected_match(self, reseating: Reseating) -> int | None:
        match = corrected_match(reseating)
        return match.pk if match else None

    @extend_schema_field(ConsequenceSerializer(many=True))
    def get_consequences(self, reseating: Reseating) -> Any:
        return ConsequenceSerializer(consequences_of(reseating), many=True).data
