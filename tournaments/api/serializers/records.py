from rest_framework import serializers

from tournaments.api.serializers.base import Answer, Object
from tournaments.api.serializers.matches import EndingSerializer


class RecordSerializer(Answer):
    """A match's game, options and rounds: enough to replay it."""

    sometimes = ("ending", "random_seed")

    schema = serializers.IntegerField(required=False)
    game = serializers.CharField()
    options = Object(required=False)
    players = serializers.IntegerField()
    rounds = serializers.ListField(child=Object())
    ending = EndingSerializer(required=False)
    random_seed = serializers.CharField(required=False)


class VerdictSerializer(Answer):
    """A valid record gets its result. Any other gets `round`, `seat`, `code` and `message`."""

    sometimes = (
        *("finished", "places", "evidence", "decided_by", "rounds", "seed_hash", "seeded_rounds"),
        *("round", "seat", "code", "message"),
    )

    valid = serializers.BooleanField()
    finished = serializers.BooleanField()
    places = serializers.ListField(child=serializers.IntegerField())
    evidence = serializers.CharField()
    decided_by = serializers.CharField()
    rounds = serializers.ListField(child=Object())
    seed_hash = serializers.CharField()
    seeded_rounds = serializers.ListField(child=serializers.IntegerField())
    round = serializers.IntegerField(allow_null=True)
    seat = serializers.IntegerField(allow_null=True)
    code = serializers.CharField()
    message = serializers.CharField()


class MatchRecordSerializer(Answer):
    match = serializers.IntegerField()
    record = RecordSerializer(allow_null=True, help_text="Null while the match is sealed from you.")
