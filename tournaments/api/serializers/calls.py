from rest_framework import serializers

from tournaments.api.serializers.base import Answer


class CallSerializer(Answer):
    match = serializers.IntegerField(source="pk")
    heat = serializers.IntegerField(source="heat.number")
    table = serializers.IntegerField()
    called_at = serializers.DateTimeField(allow_null=True, help_text="Null if the table is not calling.")
