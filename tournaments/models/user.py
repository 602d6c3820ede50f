from django.contrib.auth.models import AbstractUser
from django.db import models


class User(AbstractUser):
    """An organiser's account. Players have none: they hold a private link."""


class OrganiserToken(models.Model):
    """An organiser's key to the API. Only its hash is kept."""

    user = models.ForeignKey(User, models.CASCADE, related_name="tokens")
    digest = models.CharField(max_length=64, unique=True)
    created_at = models.DateTimeField(auto_now_add=True)

    def __str__(self) -> str:
        return f"Token of {self.user}"
