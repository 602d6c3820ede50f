from rest_framework import serializers

from tournaments.api.serializers.base import Answer, Body, Id, text
from tournaments.models import ShownAs
from tournaments.services.clubs.lapsed import MOST_MONTHS


class ClubPrivacyChangeSerializer(Body):
    shown_as = serializers.ChoiceField(
        ShownAs.values, required=False, help_text="How names appear in public."
    )
    indexed = serializers.BooleanField(required=False, help_text="Search engines may list players' pages.")


class PublicNameSerializer(Body):
    shown_as = serializers.ChoiceField(
        ShownAs.values, required=False, allow_blank=True, help_text="Empty to follow the club."
    )
    nickname = text()


class NicknameSerializer(Body):
    nickname = text(required=True)


class OwnPrivacySerializer(Answer):
    public_name = serializers.CharField()
    asked_to_be_anonymised_at = serializers.DateTimeField(source="asked_to_go_at", allow_null=True)


class LapsedQuerySerializer(Answer):
    months = serializers.IntegerField(min_value=1, max_value=MOST_MONTHS)


class LapsedSerializer(Answer):
    player = serializers.IntegerField(source="player.pk")
    name = serializers.CharField(source="player.name")
    last_played = serializers.DateField(allow_null=True)


class AnonymiseLapsedSerializer(Body):
    months = serializers.IntegerField(min_value=1, max_value=MOST_MONTHS)
    players = serializers.ListField(child=Id(), required=False, help_text="Only these. By default, all.")


class LapsedOutcomeSerializer(Answer):
    anonymised = serializers.IntegerField()
    left = serializers.IntegerField(help_text="Those for whom there was no time. Call again until it is 0.")
