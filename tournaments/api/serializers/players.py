from rest_framework import serializers

from tournaments.api.serializers.base import Answer, Body, Id, text
from tournaments.models import Player
from tournaments.services.clubs.passages import Bearing


class PlayerChangeSerializer(Body):
    name = text()
    email = text()


class NewPlayerSerializer(PlayerChangeSerializer):
    name = text(required=True)
    club = Id(required=False, help_text="By default, your first club.")


class PlayerSerializer(Answer):
    """Only organisers get the last four keys, and the whole name as `name`."""

    sometimes = ("email", "shown_as", "nickname", "asked_to_be_anonymised_at")

    id = serializers.IntegerField()
    club = serializers.IntegerField(source="club_id")
    name = serializers.SerializerMethodField()
    public_name = serializers.CharField()
    anonymised = serializers.BooleanField()
    email = serializers.CharField(allow_blank=True)
    shown_as = serializers.CharField(allow_blank=True, help_text="Empty where they follow the club.")
    nickname = serializers.CharField(allow_blank=True)
    asked_to_be_anonymised_at = serializers.DateTimeField(source="asked_to_go_at", allow_null=True)

    def get_name(self, player: Player) -> str:
        return player.name if self.shows_all(player) else player.public_name

    def shows_all(self, instance: Player) -> bool:
        return self.actor.organises(instance.club_id)


class RatingQuerySerializer(Answer):
    title = text(help_text="Each title of a score sheet has its own ratings. By default, sheets with none.")


class RatingSerializer(Answer):
    player = serializers.IntegerField()
    name = serializers.CharField()
    game = serializers.CharField()
    title = serializers.CharField(allow_blank=True, help_text="A score sheet's, if it has one.")
    rating = serializers.IntegerField(source="rating.shown", help_text="A newcomer stands at 1,000.")
    mu = serializers.FloatField(source="rating.mu")
    sigma = serializers.FloatField(source="rating.sigma")
    matches = serializers.IntegerField(source="rating.matches")


class RatingStepSerializer(Answer):
    match = serializers.IntegerField()
    rating = serializers.IntegerField(help_text="After that match.")

    def to_representation(self, instance: tuple[int, int]) -> dict[str, int]:
        return dict(zip(self.fields, instance, strict=True))


class RatingHistorySerializer(RatingSerializer):
    history = RatingStepSerializer(source="rating.history", many=True)


class PassageSerializer(Answer):
    key = serializers.CharField()
    text = serializers.CharField()
    becomes = serializers.CharField()
    bearing = serializers.ChoiceField(Bearing.choices)
    suggested = serializers.BooleanField(help_text="It is blanked unless `blank` is sent without it.")


class PassagesSerializer(Answer):
    passages = PassageSerializer(many=True)


class AnonymisingSerializer(Body):
    blank = serializers.ListField(
        child=serializers.CharField(),
        required=False,
        help_text="Keys of passages. By default, those suggested.",
    )


class MergeSerializer(Body):
    duplicate = Id(help_text="The player who goes. Their tournaments pass to this one.")
