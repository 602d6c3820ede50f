from rest_framework import serializers

from games.jsontypes import Json
from tournaments.api.serializers.base import Answer, Body, Id
from tournaments.api.serializers.matches import MatchSerializer
from tournaments.models import Match
from tournaments.services.matches.moves import round_in_play


class MoveSerializer(Body):
    move = serializers.JSONField(allow_null=True, help_text="One of the `moves` in the seat's view.")
    seat = Id(
        required=False, help_text="By default your own online, and at a physical table the next to move."
    )
    turn = serializers.IntegerField(
        required=False, min_value=0, help_text="As in the seat's view. With it, a repeat changes nothing."
    )


class ThrowSerializer(Body):
    throw = serializers.JSONField(help_text="The dice as they fell.")


class ReviewQuerySerializer(Answer):
    seat = Id(required=False, help_text="By default, your own.")


class PlaySerializer(MatchSerializer):
    """The match, and as much of the round in play as the caller may see."""

    in_play = serializers.SerializerMethodField(help_text="Null if it is over, sealed, or entered whole.")

    class Meta(MatchSerializer.Meta):
        fields = (*MatchSerializer.Meta.fields, "move_deadline", "in_play")

    def get_in_play(self, match: Match) -> Json | None:
        return round_in_play(actor=self.actor, match=match)
