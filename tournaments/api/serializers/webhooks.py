from rest_framework import serializers

from tournaments.api.serializers.base import Answer, Body, Object
from tournaments.models import Delivery, Webhook
from tournaments.services.webhooks.payloads import TYPES

PRIVATE = "Also send what only organisers see: private tournaments, hidden standings and whole names."


def _types(*, required: bool) -> serializers.ListField:
    child = serializers.ChoiceField(TYPES)
    return serializers.ListField(child=child, required=required, help_text="What to send. Empty means all.")


class WebhookChangeSerializer(Body):
    url = serializers.CharField(required=False)
    types = _types(required=False)
    private = serializers.BooleanField(required=False, help_text=PRIVATE)


class NewWebhookSerializer(WebhookChangeSerializer):
    url = serializers.CharField(help_text="Not on a private network, unless the server allows its host.")
    format = serializers.ChoiceField(Webhook.Format.values, default="standard")


class WebhookSerializer(Answer):
    id = serializers.IntegerField()
    url = serializers.CharField(source="shown_url", help_text="Without its token, if it is Discord's.")
    format = serializers.ChoiceField(Webhook.Format.values)
    types = _types(required=True)
    private = serializers.BooleanField(help_text=PRIVATE)
    paused = serializers.CharField(help_text="Empty, `by_organiser`, `failing` or `gone`.")
    failures = serializers.IntegerField(help_text="Failed attempts since the last success.")
    retry_at = serializers.DateTimeField(allow_null=True)
    created_at = serializers.DateTimeField()


class WebhookSecretSerializer(WebhookSerializer):
    secret = serializers.CharField(help_text="For checking signatures. It is shown only this once.")


class ResumeSerializer(Body):
    discard = serializers.BooleanField(default=False, help_text="Do not send what is waiting.")


class DeliverySerializer(Answer):
    id = serializers.IntegerField()
    message_id = serializers.CharField(help_text="Its `webhook-id` header.")
    type = serializers.CharField()
    tournament = serializers.CharField(source="tournament.slug", allow_null=True)
    facts = Object(source="data", help_text="What it tells, with people by id.")
    at = serializers.DateTimeField()
    status = serializers.CharField(help_text=f"One of {', '.join(Delivery.Status.values)}.")
    attempts = serializers.IntegerField()
    attempted_at = serializers.DateTimeField(allow_null=True)
    http_status = serializers.IntegerField(allow_null=True)
    problem = serializers.CharField(help_text=f"Empty, or one of {', '.join(Delivery.Problem.values)}.")
