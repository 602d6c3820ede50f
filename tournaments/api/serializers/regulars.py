from rest_framework import serializers

from tournaments.api.serializers.base import Answer, Body, Id, text
from tournaments.limits import MAX_ENTRANTS


class NextNightSerializer(Body):
    name = text(help_text="By default, this night's with the next number.")
    date = serializers.DateField(required=False, help_text="By default, the next in the nights' rhythm.")


class FinalSerializer(Body):
    entrants = serializers.IntegerField(min_value=2, max_value=MAX_ENTRANTS, help_text="The size of the cut.")
    name = text()


class RegularSerializer(Answer):
    player = serializers.IntegerField(source="pk")
    name = serializers.CharField()
    email = serializers.CharField(allow_blank=True)
    nights = serializers.IntegerField(help_text="How many of the other nights they entered.")


class ArrivalSerializer(Body):
    player = Id()


class RivalrySerializer(Answer):
    player = serializers.IntegerField(help_text="The opponent.")
    name = serializers.CharField()
    matches = serializers.IntegerField()
    ahead = serializers.IntegerField(help_text="How often the player finished ahead of this opponent.")
    level = serializers.IntegerField()
    behind = serializers.IntegerField()
