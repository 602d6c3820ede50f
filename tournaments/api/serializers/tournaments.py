from typing import Any

from django.conf import settings
from rest_framework import serializers

from tournaments.api.serializers.base import Answer, Body, Id, ModelAnswer, Object, text
from tournaments.limits import MAX_ENTRANTS
from tournaments.models import Stage, Tournament
from tournaments.services.clubs import setup, stages


class HeatGameSerializer(Body):
    game = serializers.CharField()
    options = Object(
        required=False, allow_null=True, help_text="The tournament's own game keeps its options by default."
    )
    table_size = serializers.IntegerField(
        required=False,
        allow_null=True,
        help_text="By default, the nearest to the stage's that the game allows.",
    )

    def to_representation(self, instance: Any) -> dict[str, Any]:
        return dict(instance)


class StageSerializer(Body, serializers.ModelSerializer[Stage]):
    games = HeatGameSerializer(
        many=True, required=False, help_text="One for each heat in turn. Empty for the tournament's game."
    )
    title = serializers.CharField(source="__str__", read_only=True)
    heat_count = serializers.IntegerField(
        read_only=True, allow_null=True, help_text="`heats`, or as many as suit the field once it is seated."
    )

    class Meta:
        model = Stage
        fields = ("number", "title", "heat_count", *stages.SETTINGS)
        read_only_fields = ("number",)
        # The ranges of a database's own integers differ, and would make the schema differ with them.
        extra_kwargs = {
            "table_size": {"required": False, "allow_null": True, "min_value": 0, "max_value": 100},
            "advance": {
                "min_value": 0,
                "max_value": 100,
                "help_text": "How many go on from a bracket's table.",
            },
            "by_hand": {"help_text": "People choose their tables, so no heat is seated automatically."},
            "entrants": {"help_text": "The cut: how many take part. Null for everyone."},
        }


class TournamentChangeSerializer(Body, serializers.ModelSerializer[Tournament]):
    slug = text(help_text="By default, made from the name.")
    options = Object(required=False, allow_null=True, help_text="See the game's `option_fields`.")
    scale = Object(
        required=False,
        help_text="`kind` (places, wins, custom or none), `custom`, `first`, `last`, `per_score`, "
        "`score_base`, `per_mean`, `draw`, `bye`, `forfeit`, `best` and `total` (sum or mean).",
    )
    tiebreaks = serializers.ListField(child=serializers.CharField(), required=False)
    stages = StageSerializer(many=True, required=False, help_text="The whole list.")

    class Meta:
        model = Tournament
        fields: tuple[str, ...] = (*setup.SETTINGS, "stages")
        extra_kwargs: dict[str, Any] = {
            "name": {"required": False},
            "game": {"required": False},
            "language": {"help_text": "Of the projector and paper: en-gb, fr or de. By default, yours."},
            "cap": {"min_value": 0, "max_value": MAX_ENTRANTS},
            "random_seed": {"help_text": "Secret. The same seed and inputs give the same event."},
        }


class NewTournamentSerializer(TournamentChangeSerializer):
    club = Id(required=False, help_text="By default, your first club.")
    stages = StageSerializer(many=True)

    class Meta(TournamentChangeSerializer.Meta):
        fields = (*TournamentChangeSerializer.Meta.fields, "club")
        extra_kwargs = TournamentChangeSerializer.Meta.extra_kwargs | {"name": {}, "game": {}}


class CopySerializer(Body):
    name = text(required=True)
    slug = text()


class TournamentSerializer(ModelAnswer):
    options = Object()
    scale = Object()
    tiebreaks = serializers.ListField(child=serializers.CharField())
    cap = serializers.IntegerField(allow_null=True)
    stages = StageSerializer(many=True)
    page = serializers.SerializerMethodField()

    class Meta:
        model = Tournament
        fields = (
            "club",
            *(name for name in setup.SETTINGS if name != "random_seed"),
            "state",
            "stages",
            "page",
        )

    def get_page(self, tournament: Tournament) -> str:
        return f"{settings.PUBLIC_URL}/t/{tournament.slug}/"


class OutlineQuerySerializer(Answer):
    entrants = serializers.IntegerField(
        min_value=1, max_value=MAX_ENTRANTS, help_text="The size of the field."
    )


class StageOutlineSerializer(Answer):
    """`tables`, `byes` and `house_bots` describe the stage's first heat."""

    stage = serializers.IntegerField(source="stage.number")
    entrants = serializers.IntegerField()
    heats = serializers.IntegerField()
    minutes = serializers.IntegerField()
    tables = serializers.ListField(child=serializers.IntegerField(), help_text="The entrants at each.")
    byes = serializers.IntegerField()
    house_bots = serializers.IntegerField()


class OutlineSerializer(Answer):
    heats = serializers.IntegerField()
    minutes = serializers.IntegerField()
    tables = serializers.IntegerField(help_text="The most in use at once.")
    stages = StageOutlineSerializer(many=True)
