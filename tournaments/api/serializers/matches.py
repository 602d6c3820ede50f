from collections.abc import Iterable
from typing import Any

from rest_framework import serializers

from games.replay import replay
from games.seeds import commitment
from tournaments.api.serializers.base import Answer, ModelAnswer, Name, Object, shown_name
from tournaments.models import Match, Reseating, Seat
from tournaments.services.base.records import record_of, records_of
from tournaments.services.base.visibility import is_sealed, may_see_rounds, revealed_seed


class SeatSerializer(ModelAnswer):
    seat = serializers.IntegerField(source="number")
    name = Name()
    display_name = shown_name()

    class Meta:
        model = Seat
        fields = ("seat", "entrant", "name", "display_name", "bot", "place", "forfeited")
        extra_kwargs = {
            "entrant": {"help_text": "Null for a house bot."},
            "place": {"help_text": "Null until the match is finished."},
        }


class EndingSerializer(Answer):
    sometimes = ("scores", "imported")

    time_called = serializers.BooleanField()
    forfeits = serializers.ListField(child=serializers.IntegerField())
    places = serializers.ListField(child=serializers.IntegerField(), allow_null=True)
    scores = serializers.ListField(
        child=serializers.FloatField(),
        required=False,
        help_text="The final scores, where no rounds show them.",
    )
    imported = serializers.BooleanField(required=False, help_text="The result was read from a spreadsheet.")

    def shows_all(self, instance: Any) -> bool:
        return True


class MatchSummarySerializer(ModelAnswer):
    """Only organisers get `dispute` and `bot_error`."""

    sometimes: tuple[str, ...] = ("dispute", "bot_error")

    tournament = serializers.CharField(source="tournament.slug")
    game = serializers.CharField()
    options = Object()
    stage = serializers.IntegerField(source="heat.stage.number")
    heat = serializers.IntegerField(source="heat.number")
    seats = SeatSerializer(many=True)
    ending = EndingSerializer(allow_null=True)
    deadline = serializers.DateTimeField(allow_null=True, help_text="With this table's extra time.")
    paused_at = serializers.DateTimeField(source="heat.paused_at", allow_null=True)
    sealed = serializers.SerializerMethodField(help_text="Its rounds are hidden until the heat closes.")
    seed_hash = serializers.SerializerMethodField(help_text="For a dealt match: SHA-256 of its random seed.")
    random_seed = serializers.SerializerMethodField(help_text="Revealed once its heat has closed.")

    class Meta:
        model = Match
        fields: tuple[str, ...] = (
            *("id", "version", "tournament", "game", "stage", "heat", "table", "node", "status", "finished"),
            *("evidence", "seats", "rounds_played", "ending", "deadline", "paused_at", "last_round"),
            *("options", "dealt", "sealed", "seed_hash", "random_seed", "dispute", "bot_error"),
        )
        extra_kwargs = {
            "node": {"help_text": "Its key in the stage's bracket, if there is one."},
            "last_round": {"help_text": "Time has been called, and the match ends with this round."},
            "dealt": {"help_text": "The server deals and rolls: an online table, or one of bots alone."},
        }

    def shows_all(self, instance: Match) -> bool:
        return self.actor.organises(instance.tournament.club_id)

    def get_sealed(self, match: Match) -> bool:
        return is_sealed(match)

    def get_seed_hash(self, match: Match) -> str | None:
        return commitment(match.random_seed) if match.dealt else None

    def get_random_seed(self, match: Match) -> str | None:
        return revealed_seed(match)


class MatchListSerializer(serializers.ListSerializer[Any]):
    def to_representation(self, data: Iterable[Match]) -> list[Any]:  # type: ignore[override]
        matches = list(data)
        self.context["records"] = records_of(matches)
        return super().to_representation(matches)


class MatchSerializer(MatchSummarySerializer):
    """`rounds`, `position` and `decided_by` are null while the match is sealed from you.

    Only organisers get `dispute`, `bot_error` and `reseatings`.
    """

    sometimes = (*MatchSummarySerializer.sometimes, "reseatings")

    rounds = serializers.ListField(
        source="result.rounds", child=Object(), allow_null=True, help_text="Each round's outcome."
    )
    position = Object(source="result.position", allow_null=True, help_text="The state before the next round.")
    decided_by = serializers.CharField(source="result.decided_by", allow_null=True)
    reseatings = serializers.SerializerMethodField(
        help_text="The ids of reseatings that rest on this result and await your decision."
    )

    class Meta(MatchSummarySerializer.Meta):
        fields = (*MatchSummarySerializer.Meta.fields, "rounds", "position", "decided_by", "reseatings")
        list_serializer_class = MatchListSerializer

    def to_representation(self, instance: Any) -> dict[str, Any]:
        instance.result = None
        if may_see_rounds(self.actor, instance):
            records = self.context.get("records")
            instance.result = replay(records[instance.pk] if records else record_of(instance))
        return super().to_representation(instance)

    def get_reseatings(self, match: Match) -> list[int]:
        if match.heat.status != match.heat.Status.CLOSED or not self.shows_all(match):
            return []
        if "reseatings" not in self.context:
            self.context["reseatings"] = list(
                Reseating.objects.undecided(match.tournament).select_related("stage")
            )
        return [each.pk for each in self.context["reseatings"] if each.rests_on(match)]
