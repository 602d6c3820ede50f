from typing import Any

from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from scoring.seasons.rules import EARNED, MOST_NIGHTS
from tournaments.api.serializers.base import Answer, Body, Id, Name, Number, shown_name, text
from tournaments.models import Season, Tournament
from tournaments.names import unnumbered
from tournaments.services.base.season_visibility import is_shown_in_season
from tournaments.services.ranking.seasons import SeasonRow

POINTS_HELP = (
    "What a night is worth: a list by final rank, or `earned` for the points that were earned there."
)
BEST_HELP = "How many of a player's nights count, the best ones. Null counts them all."
ATTENDANCE_HELP = "Added for every night played, counted or not."
MINIMUM_HELP = "Someone with fewer nights is listed after everyone who has enough."
PLANNED_HELP = "How many nights there are to be, if that is known."


@extend_schema_field(
    {"oneOf": [{"type": "array", "items": {"type": "number"}}, {"type": "string", "enum": [EARNED]}]}
)
class NightPoints(serializers.JSONField):
    """The scoring rules check it."""


@extend_schema_field({"type": "number"})
class PlainNumber(serializers.JSONField):
    """The scoring rules check it."""


def _nights(help_text: str) -> serializers.IntegerField:
    return serializers.IntegerField(required=False, allow_null=True, help_text=help_text)


class SeasonChangeSerializer(Body):
    name = text()
    slug = text(help_text="Its page is /s/SLUG/. By default, made from the name.")
    tournaments = serializers.ListField(
        child=serializers.SlugField(),
        required=False,
        max_length=MOST_NIGHTS,
        help_text="The slugs of all of its nights. They are put in order of date.",
    )
    points = NightPoints(required=False, help_text=f"{POINTS_HELP} The default is `earned`.")
    best = _nights(BEST_HELP)
    attendance = PlainNumber(required=False, allow_null=True, help_text=ATTENDANCE_HELP)
    minimum = _nights(MINIMUM_HELP)
    planned_nights = _nights(PLANNED_HELP)


class NewSeasonSerializer(SeasonChangeSerializer):
    name = text(required=True)
    club = Id(required=False, help_text="By default, that of its tournaments, or else the organiser's first.")


class SeasonQuerySerializer(Answer):
    club = Id(required=False, help_text="Only this club's.")


class SeasonSerializer(Answer):
    id = serializers.IntegerField()
    slug = serializers.CharField()
    name = serializers.CharField()
    club = serializers.IntegerField(source="club_id")
    tournaments = serializers.SerializerMethodField(
        help_text="The slugs of the nights that the caller may see, in order, with any final last."
    )
    points = NightPoints(help_text=POINTS_HELP)
    best = serializers.IntegerField(allow_null=True, help_text=BEST_HELP)
    attendance = PlainNumber(help_text=ATTENDANCE_HELP)
    minimum = serializers.IntegerField(help_text=MINIMUM_HELP)
    planned_nights = serializers.IntegerField(allow_null=True, help_text=PLANNED_HELP)

    def get_tournaments(self, season: Season) -> list[str]:
        public = not self.actor.organises(season.club_id)
        tournaments = (night.tournament for night in season.nights.all())
        return [each.slug for each in tournaments if is_shown_in_season(each, season, public=public)]


class SeasonNightSerializer(Answer):
    number = serializers.IntegerField()
    tournament = serializers.CharField(source="tournament.slug")
    name = serializers.CharField(source="tournament.name")
    date = serializers.DateField(source="tournament.date", allow_null=True)
    state = serializers.ChoiceField(Tournament.State.choices, source="tournament.state")
    counts = serializers.BooleanField(help_text="True once it is finished, unless its standings are hidden.")


class SeasonCellSerializer(Answer):
    night = serializers.IntegerField(help_text="Its `number`.")
    entrant = serializers.IntegerField()
    rank = serializers.IntegerField()
    points = Number(help_text="What it is worth to the season, without the points for attending.")
    counted = serializers.BooleanField(help_text="False for a night that is not among the player's best.")


_NUMBER = Number()


class SeasonRowSerializer(Answer):
    rank = serializers.IntegerField()
    player = serializers.IntegerField()
    name = Name()
    display_name = shown_name()
    points = Number()
    played = serializers.IntegerField(help_text="How many nights.")
    qualified = serializers.BooleanField(help_text="False for someone with fewer nights than the minimum.")
    decided_by = serializers.CharField(
        allow_null=True, help_text="What parts this row from the next: `minimum`, `points` or `nights`."
    )
    nights = SeasonCellSerializer(many=True, help_text="Those that were played.")

    def to_representation(self, instance: SeasonRow) -> dict[str, Any]:
        # Visiting the fields of every night one by one takes longer than ranking the season.
        row, number = instance, _NUMBER.to_representation
        return {
            "rank": row.rank,
            "player": row.player,
            "name": unnumbered(row.name)[0],
            "display_name": row.name,
            "points": number(row.points),
            "played": row.played,
            "qualified": row.qualified,
            "decided_by": row.decided_by,
            "nights": [
                {
                    "night": night.number,
                    "entrant": entrant,
                    "rank": rank,
                    "points": number(worth),
                    "counted": kept,
                }
                for night, entrant, rank, worth, kept in filter(None, row.cells)
            ],
        }


class SeasonStandingsSerializer(Answer):
    final = serializers.BooleanField(help_text="True once all of its planned nights count.")
    nights = SeasonNightSerializer(many=True)
    standings = SeasonRowSerializer(source="rows", many=True)
