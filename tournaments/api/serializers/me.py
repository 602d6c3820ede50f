from rest_framework import serializers

from tournaments.api.serializers.base import Answer
from tournaments.api.serializers.clubs import ClubSerializer, OrganiserSerializer
from tournaments.api.serializers.entrants import OwnEntrantSerializer
from tournaments.api.serializers.matches import MatchSerializer
from tournaments.api.serializers.standings import StandingSerializer


class OwnOrganiserSerializer(OrganiserSerializer):
    clubs = ClubSerializer(many=True)


class MeSerializer(Answer):
    """An organiser gets only `organiser`, and an entrant the rest."""

    organiser = OwnOrganiserSerializer(allow_null=True)
    entrant = OwnEntrantSerializer(allow_null=True)
    match = MatchSerializer(allow_null=True, help_text="Where the entrant sits now, if anywhere.")
    seat = serializers.IntegerField(source="seat.number", allow_null=True)
    sitting_out = serializers.CharField(
        source="sit_out.kind", allow_null=True, help_text="`bye` or `forfeit`, in the latest heat."
    )
    moved = serializers.BooleanField(
        source="was_moved", default=False, help_text="A correction has just changed the entrant's table."
    )
    standing = StandingSerializer(allow_null=True, help_text="Null until it means something, or if hidden.")


class TokenSerializer(Answer):
    token = serializers.CharField(help_text="It is shown only this once.")
