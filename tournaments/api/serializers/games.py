from rest_framework import serializers

from games.game import Game
from games.jsontypes import Json
from tournaments.api.serializers.base import Answer


class ChoiceSerializer(Answer):
    value = serializers.CharField()
    label = serializers.CharField()  # type: ignore[assignment]
    swatches = serializers.ListField(child=serializers.CharField())


class OptionSerializer(Answer):
    key = serializers.CharField()
    label = serializers.CharField()  # type: ignore[assignment]
    help = serializers.CharField(allow_blank=True)
    kind = serializers.CharField(help_text="`choice`, `integer`, `boolean`, `text`, `number` or `list`.")
    default = serializers.JSONField(help_text="With null, the option is left out until it is set.")
    choices = ChoiceSerializer(many=True)
    bounds = serializers.ListField(
        child=serializers.IntegerField(),
        help_text="The least and greatest number, or length of a text or a list.",
    )


class GameSummarySerializer(Answer):
    slug = serializers.CharField()
    name = serializers.CharField()
    default_table_size = serializers.IntegerField()
    bot_levels = serializers.ListField(child=serializers.CharField(), help_text="Weakest first.")
    option_fields = OptionSerializer(many=True)


class GameSerializer(GameSummarySerializer):
    options = serializers.SerializerMethodField()
    table_sizes = serializers.SerializerMethodField()
    minutes = serializers.SerializerMethodField(help_text="The rough length of a match.")
    components = serializers.SerializerMethodField(help_text="Its chips, cards or dice.")

    def get_options(self, game: Game) -> Json:
        return dict(self.context["options"])

    def get_table_sizes(self, game: Game) -> list[int]:
        return list(game.table_sizes(self.context["options"]))

    def get_minutes(self, game: Game) -> int:
        return game.minutes(self.context["options"])

    def get_components(self, game: Game) -> Json:
        return game.describe(self.context["options"])


class CardSerializer(Answer):
    """The other keys are the game's own."""

    id = serializers.CharField()
    wording = serializers.CharField()

    def to_representation(self, instance: Json) -> Json:
        return instance
