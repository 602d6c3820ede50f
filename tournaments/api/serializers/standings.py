from typing import Any

from rest_framework import serializers

from tournaments.api.serializers.base import Answer, Id, Number
from tournaments.models import Entrant


class StandingsQuerySerializer(Answer):
    after_heat = Id(required=False, help_text="As they stood after this heat.")
    stage = Id(required=False, help_text="As this stage left them.")


class StandingSerializer(Answer):
    rank = serializers.IntegerField()
    entrant = serializers.IntegerField()
    player = serializers.IntegerField(allow_null=True)
    name = serializers.CharField()
    bot = serializers.CharField(allow_blank=True)
    status = serializers.ChoiceField(Entrant.Status.choices)
    stage = serializers.IntegerField(help_text="The furthest that the entrant reached.")
    points = Number()
    played = serializers.IntegerField()
    tiebreaks = serializers.DictField(child=Number(), help_text="By name, in the tournament's order.")
    decided_by = serializers.CharField(
        allow_null=True,
        help_text="What parts this row from the next: `points`, a tiebreak, `progress`, `place` or `seed`.",
    )

    def to_representation(self, instance: Any) -> dict[str, Any]:
        # A row has these very fields. Visiting them one by one takes longer than ranking the entrants.
        number = self.fields["points"].to_representation
        tiebreaks = {name: number(value) for name, value in instance.tiebreaks.items()}
        return {**instance._asdict(), "points": number(instance.points), "tiebreaks": tiebreaks}


class StandingsSerializer(Answer):
    revision = serializers.IntegerField(help_text="Advances whenever the standings change.")
    final = serializers.BooleanField(help_text="True once the last match is confirmed.")
    standings = StandingSerializer(source="rows", many=True)
