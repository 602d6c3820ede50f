from functools import cached_property
from typing import Any

from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from tournaments.api.route import find
from tournaments.api.serializers.base import NothingSerializer
from tournaments.api.serializers.webhooks import (
    DeliverySerializer,
    NewWebhookSerializer,
    ResumeSerializer,
    WebhookChangeSerializer,
    WebhookSecretSerializer,
    WebhookSerializer,
)
from tournaments.api.subjects import ClubRoute
from tournaments.models import Delivery, Webhook
from tournaments.services.webhooks import managing


class ClubWebhooks(ClubRoute):
    serializer_class = WebhookSerializer
    queryset = Webhook.objects.none()

    @extend_schema(responses=WebhookSerializer(many=True))
    def get(self, request: Request, id: int) -> Response:
        """List a club's webhooks"""
        return self.answer_page(self.club.webhooks.all())

    @extend_schema(request=NewWebhookSerializer, responses={201: WebhookSecretSerializer})
    def post(self, request: Request, id: int) -> Response:
        """Add a webhook"""
        webhook = managing.add_webhook(actor=self.actor, club=self.club, **self.read(NewWebhookSerializer))
        return Response(WebhookSecretSerializer(webhook).data, 201)


class WebhookRoute(ClubRoute):
    serializer_class: Any = WebhookSerializer

    @cached_property
    def webhook(self) -> Webhook:
        return find(self.club.webhooks.all(), pk=self.kwargs["webhook"])


class OneWebhook(WebhookRoute):
    def get(self, request: Request, id: int, webhook: int) -> Response:
        """Read a webhook"""
        return self.answer(self.webhook)

    @extend_schema(request=WebhookChangeSerializer)
    def patch(self, request: Request, id: int, webhook: int) -> Response:
        """Change a webhook"""
        body = self.read(WebhookChangeSerializer)
        return self.answer(managing.change_webhook(actor=self.actor, webhook=self.webhook, **body))

    @extend_schema(responses={204: None})
    def delete(self, request: Request, id: int, webhook: int) -> Response:
        """Delete a webhook, with its log"""
        managing.delete_webhook(actor=self.actor, webhook=self.webhook)
        return Response(status=204)


class NewSecret(WebhookRoute):
    serializer_class = WebhookSecretSerializer

    @extend_schema(request=None)
    def post(self, request: Request, id: int, webhook: int) -> Response:
        """Replace a webhook's secret"""
        self.read(NothingSerializer)
        return self.answer(managing.replace_secret(actor=self.actor, webhook=self.webhook))


class PauseWebhook(WebhookRoute):
    @extend_schema(request=None)
    def post(self, request: Request, id: int, webhook: int) -> Response:
        """Pause a webhook. What happens during the pause is never sent."""
        self.read(NothingSerializer)
        return self.answer(managing.pause_webhook(actor=self.actor, webhook=self.webhook))


class ResumeWebhook(WebhookRoute):
    @extend_schema(request=ResumeSerializer)
    def post(self, request: Request, id: int, webhook: int) -> Response:
        """Resume a webhook, or end its back-off"""
        body = self.read(ResumeSerializer)
        return self.answer(managing.resume_webhook(actor=self.actor, webhook=self.webhook, **body))


class SendTest(WebhookRoute):
    serializer_class = DeliverySerializer

    @extend_schema(request=None, responses={202: DeliverySerializer})
    def post(self, request: Request, id: int, webhook: int) -> Response:
        """Send a webhook a test. Its deliveries show how that went."""
        self.read(NothingSerializer)
        return self.answer(managing.send_test(actor=self.actor, webhook=self.webhook), 202)


class Deliveries(WebhookRoute):
    serializer_class = DeliverySerializer
    queryset = Delivery.objects.none()

    @extend_schema(responses=DeliverySerializer(many=True))
    def get(self, request: Request, id: int, webhook: int) -> Response:
        """List a webhook's deliveries of the last 30 days, newest first"""
        return self.answer_page(self.webhook.deliveries.select_related("tournament"))


class SendAgain(WebhookRoute):
    serializer_class = DeliverySerializer

    @extend_schema(request=None, responses={202: DeliverySerializer})
    def post(self, request: Request, id: int, webhook: int, delivery: int) -> Response:
        """Send a delivery again, under the same webhook-id"""
        self.read(NothingSerializer)
        found = find(self.webhook.deliveries.all(), pk=delivery)
        return self.answer(managing.send_again(actor=self.actor, delivery=found), 202)
