"""A sheet of results, and what importing it comes to."""

from rest_framework import serializers

from tournaments.api.serializers.base import Answer, Name, Number, shown_name
from tournaments.api.serializers.files import SheetSerializer
from tournaments.services.imports.tables import Verdict


class ResultsSheetSerializer(SheetSerializer):
    decimal = serializers.CharField(
        required=False, help_text="The decimal mark, `.` or `,`, where a score such as 1.250 could be either."
    )


class ResultsImportSerializer(ResultsSheetSerializer):
    replace = serializers.BooleanField(
        required=False, help_text="Replace what has been entered at a table, rather than refuse the sheet."
    )


class ResultRowSerializer(Answer):
    row = serializers.IntegerField(source="number", help_text="Its row in the file.")
    heat = serializers.IntegerField()
    table = serializers.IntegerField(allow_null=True, help_text="Null for a bye.")
    name = serializers.CharField()
    score = Number(allow_null=True)
    place = serializers.IntegerField(allow_null=True, help_text="If the sheet gives it.")
    outcome = serializers.CharField(help_text="`played`, `bye`, `forfeit` or `unplayed`.")
    game = serializers.CharField(help_text="The game's name as the sheet has it, or empty.")


class ImportedSeatSerializer(Answer):
    name = Name()
    display_name = shown_name()
    score = Number(allow_null=True)
    place = serializers.IntegerField(allow_null=True)
    forfeited = serializers.BooleanField()


class ImportedTableSerializer(Answer):
    heat = serializers.IntegerField()
    table = serializers.IntegerField(help_text="Its number in the tournament, which may not be the sheet's.")
    verdict = serializers.CharField(help_text=f"One of {', '.join(f'`{each}`' for each in Verdict.values)}.")
    seats = ImportedSeatSerializer(many=True)


class ResultsReportSerializer(Answer):
    rows = ResultRowSerializer(many=True, help_text="What was read, in the file's order.")
    tables = ImportedTableSerializer(many=True, help_text="What the tournament makes of it.")
    entered = serializers.ListField(child=serializers.CharField(), help_text="Those who were not in it yet.")
    notes = serializers.ListField(child=serializers.CharField(), help_text="What was assumed or skipped.")
