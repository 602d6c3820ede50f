from typing import Any, Self

from django.db import models
from django.utils.translation import gettext_lazy as _

from tournaments.limits import MAX_NAME, MAX_NICKNAME
from tournaments.models.readers import shows_whole_names
from tournaments.models.user import User
from tournaments.names import name_key


class ShownAs(models.TextChoices):
    """How a name appears in public."""

    WHOLE = "whole", _("Whole name")
    INITIAL = "initial", _("First name and initial")
    NICKNAME = "nickname", _("Nickname")


class RealClubs(models.Manager["Club"]):
    def get_queryset(self) -> models.QuerySet["Club"]:
        return super().get_queryset().filter(clear_after=None)


class BackstageClubs(models.Manager["Club"]):
    def get_queryset(self) -> models.QuerySet["Club"]:
        return super().get_queryset().filter(clear_after__isnull=False)


class Club(models.Model):
    """Owns players and tournaments. Its organisers reach nothing of another club's."""

    name = models.CharField(max_length=MAX_NAME)
    organisers = models.ManyToManyField(User, related_name="clubs")
    shown_as = models.CharField(max_length=10, choices=ShownAs, default=ShownAs.WHOLE)
    # Whether search engines may list its players' pages.
    indexed = models.BooleanField(default=False)
    # Only a backstage club has one: a stand-in that holds a tournament while it is imported or deleted.
    clear_after = models.DateTimeField(null=True, blank=True, editable=False)

    objects = RealClubs()
    backstage = BackstageClubs()

    class Meta:
        ordering = ("name", "id")

    def __str__(self) -> str:
        return self.name


class NameKeyField(models.TextField[str, str]):
    """The `name_key` of the row's name. It is set by `save` and `bulk_create`, but not by `update`."""

    def pre_save(self, model_instance: Any, add: bool) -> str:
        setattr(model_instance, self.attname, key := name_key(model_instance.name))
        return key

    def deconstruct(self) -> Any:
        # To a migration it is plain text, so that this class is free to move.
        name, _, args, options = super().deconstruct()
        return name, "django.db.models.TextField", args, options


class PlayerQuerySet(models.QuerySet["Player"]):
    def called(self, name: str) -> Self:
        """Those who could be a person of this name, the longest known first."""
        return self.filter(key=name_key(name), anonymised=False).order_by("pk")


class Player(models.Model):
    """A person known to a club, across tournaments. Two may share a name, or a family's email."""

    club = models.ForeignKey(Club, models.CASCADE, related_name="players")
    # The whole name, for organisers. Anyone else is shown `public_name`.
    name = models.CharField(max_length=MAX_NAME)
    key = NameKeyField(default="", editable=False)
    email = models.EmailField(blank=True)
    # A visitor can type anyone's address. An organiser's word for it is taken on trust.
    email_by_sign_up = models.BooleanField(default=False, editable=False)
    # In which they last opened their link. Their email is in it.
    language = models.CharField(max_length=15, blank=True)
    anonymised = models.BooleanField(default=False)
    # Empty to follow the club.
    shown_as = models.CharField(max_length=10, choices=ShownAs, blank=True)
    nickname = models.CharField(max_length=MAX_NICKNAME, blank=True)
    # What stands for the name in public, numbered so that no two in a club are alike. Empty if nothing does.
    alias = models.CharField(max_length=MAX_NAME, blank=True, editable=False)
    # When they asked to be anonymised, until an organiser answers.
    asked_to_go_at = models.DateTimeField(null=True, blank=True, editable=False)

    objects = PlayerQuerySet.as_manager()

    class Meta:
        ordering = ("name", "id")
        indexes = (
            models.Index(fields=("club", "name"), name="player_by_name"),
            models.Index(fields=("club", "key"), name="player_by_key"),
        )
        constraints = (models.CheckConstraint(condition=~models.Q(name=""), name="player_has_name"),)

    def __str__(self) -> str:
        return self.name if not self.alias or shows_whole_names() else self.alias

    @property
    def public_name(self) -> str:
        return self.alias or self.name

    def give_email(self, email: str) -> None:
        """Take an address from an organiser, without saving. Leaving one as it was does not vouch for it."""
        if email != self.email:
            self.email, self.email_by_sign_up = email, False
