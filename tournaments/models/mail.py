import uuid
from typing import Self

from django.db import models
from django.utils import timezone

from tournaments.models.club import Club
from tournaments.models.entrant import Entrant
from tournaments.models.user import User


class Mailbox(models.Model):
    """What the owner of an address has said about a club's mail. Players who share the address share this."""

    club = models.ForeignKey(Club, models.CASCADE, related_name="mailboxes")
    address = models.EmailField()
    # None until they have said.
    wanted = models.BooleanField(null=True, blank=True)

    class Meta:
        verbose_name_plural = "mailboxes"
        constraints = (models.UniqueConstraint(fields=("club", "address"), name="mailbox_once"),)

    def __str__(self) -> str:
        return f"Mailbox {self.pk}"


class LetterQuerySet(models.QuerySet["Letter"]):
    def waiting(self) -> Self:
        return self.filter(status=Letter.Status.WAITING)


class Letter(models.Model):
    """An email that is owed, or has been sent. Its address and its words are found as it is sent."""

    class Kind(models.TextChoices):
        LINK = "link"
        TABLE = "table"
        TURN = "turn"
        # Asks the owner of an address that a visitor typed whether they want notices.
        QUESTION = "question"
        PASSWORD = "password"

    class Status(models.TextChoices):
        WAITING = "waiting"
        SENT = "sent"
        FAILED = "failed"
        # Unwanted, or no longer true, by the time that it came to be sent.
        DROPPED = "dropped"

    kind = models.CharField(max_length=10, choices=Kind)
    # Names the occasion, so that however often it is noticed there is one letter.
    key = models.CharField(max_length=100, unique=True)
    uid = models.UUIDField(default=uuid.uuid4, editable=False)
    entrant = models.ForeignKey(Entrant, models.CASCADE, null=True, blank=True, related_name="letters")
    user = models.ForeignKey(User, models.CASCADE, null=True, blank=True, related_name="letters")
    # The match's id. It may have been deleted since.
    match = models.BigIntegerField(null=True, blank=True)
    # For an organiser. A player has a language of their own.
    language = models.CharField(max_length=15, blank=True)

    status = models.CharField(max_length=10, choices=Status, default=Status.WAITING)
    attempts = models.PositiveSmallIntegerField(default=0)
    # A worker puts this off before it sends, so that no other sends too.
    due_at = models.DateTimeField(default=timezone.now)
    created_at = models.DateTimeField(default=timezone.now)

    objects = LetterQuerySet.as_manager()

    class Meta:
        ordering = ("id",)
        indexes = (models.Index(fields=("due_at",), condition=models.Q(status="waiting"), name="unsent"),)

    def __str__(self) -> str:
        return self.key
