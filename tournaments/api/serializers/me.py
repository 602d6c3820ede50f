from typing import Any

from django.urls import reverse
from rest_framework import serializers

from tournaments.api.serializers.base import Answer, Body, Id, Object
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


class TurnSerializer(Answer):
    """`match`, `round`, `turn`, `deadline` and `view` are null while no move is owed."""

    entrant = serializers.IntegerField(source="entrant.pk")
    tournament = serializers.CharField(source="entrant.tournament.slug")
    over = serializers.BooleanField(help_text="The tournament is finished.")
    stream = serializers.SerializerMethodField(
        help_text="The path of the stream that tells you to ask again."
    )
    match = serializers.IntegerField(source="owed.match.pk", allow_null=True)
    round = serializers.IntegerField(source="owed.round", allow_null=True)
    turn = serializers.IntegerField(
        source="owed.turn", allow_null=True, help_text="How many moves you have made in this round."
    )
    deadline = serializers.DateTimeField(
        source="owed.deadline",
        allow_null=True,
        help_text="When the server moves for you. Also null while the clock is paused, or about to start.",
    )
    view = Object(
        source="owed.view", allow_null=True, help_text="All that your seat may see, with its legal `moves`."
    )

    def get_stream(self, answer: dict[str, Any]) -> str:
        entrant = answer["entrant"]
        return f"{reverse('api:stream', args=[entrant.tournament.slug])}?watch=entrant:{entrant.pk}"


class OwnMoveSerializer(Body):
    move = serializers.JSONField(allow_null=True, help_text="One of the view's `moves`, or just its `move`.")
    match = Id(required=False)
    round = Id(required=False)
    turn = serializers.IntegerField(required=False, min_value=0)


class TokenSerializer(Answer):
    token = serializers.CharField(help_text="It is shown only this once.")
