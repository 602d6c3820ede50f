import base64
import secrets
import uuid
from typing import Self
from urllib.parse import urlsplit

from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from tournaments.models.club import Club
from tournaments.models.tournament import Tournament

MAX_URL = 500


def new_secret() -> str:
    return "whsec_" + base64.b64encode(secrets.token_bytes(32)).decode()


class Webhook(models.Model):
    """An address that is told what happens in a club's tournaments."""

    class Format(models.TextChoices):
        STANDARD = "standard", _("A program: signed JSON")
        DISCORD = "discord", _("A Discord channel")

    class Paused(models.TextChoices):
        BY_ORGANISER = "by_organiser", _("An organiser paused it.")
        FAILING = "failing", _("It was paused because it failed for about a day.")
        GONE = "gone", _("It was paused because the receiver says that the address no longer exists.")

    club = models.ForeignKey(Club, models.CASCADE, related_name="webhooks")
    url = models.CharField(max_length=MAX_URL)
    format = models.CharField(max_length=10, choices=Format, default=Format.STANDARD)
    secret = models.CharField(max_length=60, default=new_secret)
    # The topics that it wants. Empty means all, including any that a later release adds.
    types = models.JSONField(default=list, blank=True)
    # It is also told what only organisers may see.
    private = models.BooleanField(default=False)
    paused = models.CharField(max_length=15, choices=Paused, blank=True)
    # Attempts that have failed since the last success, and when the next may be made.
    failures = models.PositiveSmallIntegerField(default=0)
    retry_at = models.DateTimeField(null=True, blank=True)
    # One worker at a time sends to it, which keeps the order. If that worker dies, this time passes.
    held_until = models.DateTimeField(null=True, blank=True)
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        ordering = ("id",)

    def __str__(self) -> str:
        """Only the host: the rest of an address is often its password."""
        return urlsplit(self.url).hostname or ""

    @property
    def shown_url(self) -> str:
        """A Discord address without its last part, which lets anyone write to the channel."""
        if self.format != self.Format.DISCORD:
            return self.url
        url = urlsplit(self.url)
        return f"{url.scheme}://{url.netloc}{url.path.rstrip('/').rpartition('/')[0]}/…"


class DeliveryQuerySet(models.QuerySet["Delivery"]):
    def waiting(self) -> Self:
        return self.filter(status=Delivery.Status.WAITING)


class Delivery(models.Model):
    """One message for one webhook, and how sending it went. It holds no names, and nothing of the reply."""

    TEST = "webhook.test"

    class Status(models.TextChoices):
        WAITING = "waiting", _("Waiting")
        DELIVERED = "delivered", _("Delivered")
        FAILED = "failed", _("Failed")
        DROPPED = "dropped", _("Not sent")

    class Problem(models.TextChoices):
        REFUSED_ADDRESS = "refused_address", _("The address leads to a private network.")
        UNKNOWN_HOST = "unknown_host", _("The address’s host was not found.")
        NO_CONNECTION = "no_connection", _("The connection was refused or broken.")
        TLS = "tls", _("No secure connection could be made. Check the receiver’s certificate.")
        TIMEOUT = "timeout", _("The receiver did not answer in time.")
        REDIRECT = "redirect", _("The receiver answered with a redirect, and those are not followed.")
        RATE_LIMITED = "rate_limited", _("The receiver asked for a wait.")
        BAD_STATUS = "bad_status", _("The receiver answered with an error.")

    webhook = models.ForeignKey(Webhook, models.CASCADE, related_name="deliveries")
    # Empty for a test.
    tournament = models.ForeignKey(Tournament, models.CASCADE, null=True, blank=True, related_name="+")
    # Receivers know a repeat by this. Ids come round again after a restore.
    uid = models.UUIDField(default=uuid.uuid4, editable=False)
    type = models.CharField(max_length=30)
    # People are in it by id, and are named as it is sent.
    data = models.JSONField(default=dict, blank=True)
    at = models.DateTimeField(default=timezone.now)

    status = models.CharField(max_length=10, choices=Status, default=Status.WAITING)
    # How far a text has got that takes several requests.
    lines_sent = models.PositiveIntegerField(default=0)
    attempts = models.PositiveIntegerField(default=0)
    attempted_at = models.DateTimeField(null=True, blank=True)
    http_status = models.PositiveSmallIntegerField(null=True, blank=True)
    problem = models.CharField(max_length=20, choices=Problem, blank=True)

    objects = DeliveryQuerySet.as_manager()

    class Meta:
        verbose_name_plural = "deliveries"
        ordering = ("-id",)
        indexes = (
            models.Index(fields=("webhook", "id"), condition=models.Q(status="waiting"), name="undelivered"),
            models.Index(fields=("at",), name="delivery_by_age"),
        )

    def __str__(self) -> str:
        return self.type

    @property
    def message_id(self) -> str:
        return f"msg_{self.uid.hex}"
