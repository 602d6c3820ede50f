"""A sheet of several nights, and what importing it into a season comes to."""

from rest_framework import serializers

from tournaments.api.serializers.base import Answer
from tournaments.api.serializers.results import ResultsImportSerializer, ResultsSheetSerializer

LIKE_HELP = (
    "The slug of a tournament whose game, points, tiebreaks and privacy the new nights take. "
    "By default they are public, and use a plain score sheet."
)


class NightsSheetSerializer(ResultsSheetSerializer):
    like = serializers.SlugField(required=False, help_text=LIKE_HELP)


class NightsImportSerializer(ResultsImportSerializer):
    like = serializers.SlugField(required=False, help_text=LIKE_HELP)


class ImportedNightSerializer(Answer):
    tournament = serializers.CharField(source="tournament.slug")
    name = serializers.CharField(source="tournament.name")
    date = serializers.DateField(source="tournament.date", allow_null=True)
    created = serializers.BooleanField(help_text="False for a night that the season had already.")
    players = serializers.IntegerField()
    results = serializers.IntegerField(help_text="The tables that are new or replaced.")
    same = serializers.IntegerField(help_text="The tables that were in already.")
    replaced = serializers.IntegerField()


class NightsReportSerializer(Answer):
    nights = ImportedNightSerializer(many=True)
    new_players = serializers.ListField(
        child=serializers.CharField(), help_text="Those whom the club did not know."
    )
    notes = serializers.ListField(child=serializers.CharField(), help_text="What was assumed or skipped.")
