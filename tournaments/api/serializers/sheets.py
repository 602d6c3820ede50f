from rest_framework import serializers

from tournaments.api.serializers.base import Answer, Body, Object


class SheetOptionsSerializer(Body):
    options = Object(help_text="The `score-sheet` game's options. `title` is required.")


class SavedSheetSerializer(Answer):
    id = serializers.IntegerField()
    title = serializers.CharField()
    options = Object(help_text="To play it, give these to a tournament whose `game` is `score-sheet`.")
