from typing import Any

from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from scoring.tiebreaks import Value
from tournaments.api.serializers.base import Answer, Id, Name, Number, shown_name
from tournaments.models import Entrant
from tournaments.names import unnumbered


class StandingsQuerySerializer(Answer):
    after_heat = Id(required=False, help_text="As they stood after this heat.")
    stage = Id(required=False, help_text="As this stage left them.")


@extend_schema_field({"oneOf": [{"type": "number"}, {"type": "array", "items": {"type": "integer"}}]})
class Figure(serializers.Field[Any, Any, Any, Any]):
    """A tiebreak's value."""

    def to_representation(self, value: Value) -> Any:
        if value is None or isinstance(value, tuple):
            return value and list(value)
        top, bottom = value.as_integer_ratio()
        return top if bottom == 1 else top / bottom


_FIGURE = Figure()


class StandingSerializer(Answer):
    rank = serializers.IntegerField()
    entrant = serializers.IntegerField()
    player = serializers.IntegerField(allow_null=True)
    name = Name()
    display_name = shown_name()
    bot = serializers.CharField(allow_blank=True)
    status = serializers.ChoiceField(Entrant.Status.choices)
    stage = serializers.IntegerField(help_text="The furthest that the entrant reached.")
    points = Number()
    played = serializers.IntegerField()
    tiebreaks = serializers.DictField(
        child=Figure(allow_null=True),
        help_text="By name, in the tournament's order. Each is a number, but `countback` lists "
        "how many firsts, seconds and so on, and `mean_place` is null before a first match.",
    )
    decided_by = serializers.CharField(
        allow_null=True,
        help_text="What parts this row from the next: `points`, a tiebreak, `progress`, `place`, `seed` or "
        "`attendance`.",
    )
    came = serializers.BooleanField(
        help_text="False for someone who dropped, or has not checked in, before any match or bye."
    )

    def to_representation(self, instance: Any) -> dict[str, Any]:
        # A row has these very fields. Visiting them one by one takes longer than ranking the entrants.
        number = _FIGURE.to_representation
        tiebreaks = {name: number(value) for name, value in instance.tiebreaks.items()}
        names = {"name": unnumbered(instance.name)[0], "display_name": instance.name}
        return {**instance._asdict(), **names, "points": number(instance.points), "tiebreaks": tiebreaks}


class StandingsSerializer(Answer):
    revision = serializers.IntegerField(help_text="Advances whenever the standings change.")
    final = serializers.BooleanField(help_text="True once the last match is confirmed.")
    notes = serializers.ListField(
        child=serializers.CharField(), help_text="Decisions that the results alone do not explain."
    )
    standings = StandingSerializer(source="rows", many=True)


class TeamMemberSerializer(Answer):
    entrant = serializers.IntegerField()
    name = Name()
    display_name = shown_name()
    status = serializers.ChoiceField(Entrant.Status.choices)
    points = Number(help_text="What they have brought the team, in every stage.")


class TeamStandingSerializer(Answer):
    rank = serializers.IntegerField()
    team = serializers.CharField(source="name")
    name = serializers.CharField(help_text="The same as `team`.")
    points = Number()
    played = serializers.IntegerField(help_text="The matches of all of its members.")
    tiebreaks = serializers.DictField(
        child=Figure(allow_null=True), help_text="The tournament's, over the matches of all of its members."
    )
    decided_by = serializers.CharField(
        allow_null=True, help_text="What parts this row from the next: `points` or a tiebreak."
    )
    members = TeamMemberSerializer(many=True)


class TeamStandingsSerializer(Answer):
    revision = serializers.IntegerField(help_text="Advances whenever the standings change.")
    final = serializers.BooleanField(help_text="True once the last match is confirmed.")
    standings = TeamStandingSerializer(source="rows", many=True)


class AccountQuerySerializer(Answer):
    stage = Id(required=False, help_text="As this stage left it.")


class AccountEntrySerializer(Answer):
    kind = serializers.CharField(help_text="`match`, `bye`, `forfeit`, `penalty` or `bonus`.")
    heat = serializers.IntegerField()
    match = serializers.IntegerField(allow_null=True)
    table = serializers.IntegerField(allow_null=True)
    place = serializers.IntegerField(allow_null=True)
    score = Number(allow_null=True)
    points = Number()
    for_score = Number(help_text="The part of `points` that the score earned.")
    counted = serializers.BooleanField(help_text="False for a result that is not among the best that count.")
    toward_total = Number(help_text="Over all stages, these add up to the entrant's points.")


class StageAccountSerializer(Answer):
    stage = serializers.IntegerField(source="stage.number")
    points = Number(help_text="What the stage comes to, with its penalties and bonuses.")
    in_total = serializers.BooleanField(help_text="False if the entrant's points started afresh after it.")
    entries = AccountEntrySerializer(many=True)


class AccountSerializer(Answer):
    standing = StandingSerializer()
    stages = StageAccountSerializer(many=True)
