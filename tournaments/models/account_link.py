from typing import Self
from uuid import uuid4

from django.db import models
from django.utils import timezone

from tournaments.limits import MAX_NAME
from tournaments.models.club import Club
from tournaments.models.user import User


class AccountLinkQuerySet(models.QuerySet["AccountLink"]):
    def current(self) -> Self:
        return self.filter(expires_at__gt=timezone.now()).select_related("club", "user", "issuer")

    def of_club(self, club: Club) -> Self:
        """Invitations to the club, and resets for its organisers."""
        return self.filter(models.Q(club=club) | models.Q(user__in=club.organisers.all()))


class AccountLink(models.Model):
    """A link that lets its holder choose a password, once. It is deleted when it is used."""

    class Kind(models.TextChoices):
        FIRST = "first"
        INVITATION = "invitation"
        RESET = "reset"

    kind = models.CharField(max_length=10, choices=Kind)
    # The token is derived from this and the secret key, so that its issuer can be shown it again.
    uid = models.UUIDField(default=uuid4, editable=False)
    club = models.ForeignKey(Club, models.CASCADE, null=True, blank=True, related_name="invitations")
    user = models.ForeignKey(User, models.CASCADE, null=True, blank=True, related_name="reset_links")
    # None for the server itself.
    issuer = models.ForeignKey(User, models.CASCADE, null=True, blank=True, related_name="issued_links")
    # Whom an invitation is meant for, in the issuer's words.
    note = models.CharField(max_length=MAX_NAME, blank=True)
    # Whether a reset went to the account's own email address.
    mailed = models.BooleanField(default=False)
    expires_at = models.DateTimeField()

    objects = AccountLinkQuerySet.as_manager()

    class Meta:
        ordering = ("id",)
        constraints = (
            models.CheckConstraint(
                condition=models.Q(kind="first", club=None, user=None)
                | models.Q(kind="invitation", club__isnull=False, user=None)
                | models.Q(kind="reset", club=None, user__isnull=False),
                name="account_link_has_its_subject",
            ),
        )

    def __str__(self) -> str:
        return f"{self.kind} link {self.pk}"
