from rest_framework import serializers

from tournaments.api.serializers.base import Answer, Object


class ErrorSerializer(Answer):
    sometimes = ("details",)

    code = serializers.CharField(help_text="Stable, for programs.")
    detail = serializers.CharField(help_text="A sentence for people.")
    attr = serializers.CharField(allow_null=True, help_text="The key at fault, such as `stages.0.heats`.")
    details = Object(help_text="Whatever helps to put it right, such as `round` and `seat`.")


class ErrorsSerializer(Answer):
    type = serializers.ChoiceField(["validation_error", "client_error", "server_error"])
    errors = ErrorSerializer(many=True)  # type: ignore[assignment]
