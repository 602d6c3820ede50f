from typing import Any

from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from tournaments.api.serializers.base import Answer, Body, Object, text
from tournaments.models import Entrant, Match
from tournaments.services.base.tokens import entrant_token, quick_link
from tournaments.services.base.visibility import invited_by
from tournaments.services.quick.tally import tally_after


class SitterSerializer(Body):
    name = text(help_text="A person's name. A bot needs none.")
    bot = text(help_text="One of the game's `bot_levels`.")


class QuickMatchSerializer(Body):
    game = serializers.CharField()
    options = Object(required=False, allow_null=True)
    online = serializers.BooleanField(
        required=False, help_text="The server deals, and each person has a link."
    )
    seats = SitterSerializer(many=True, help_text="In seat order.")


class InvitationSerializer(Answer):
    seat = serializers.IntegerField()
    name = serializers.CharField()
    token = serializers.CharField()
    link = serializers.CharField()


class WinsSerializer(Answer):
    name = serializers.CharField()
    wins = serializers.IntegerField()


class StartedSerializer(Answer):
    """A quick match, for one who holds a token of its table."""

    match = serializers.IntegerField(source="pk")
    token = serializers.SerializerMethodField(help_text="It works under `matches/ID/`, and nowhere else.")
    link = serializers.SerializerMethodField(help_text="Opens the match in a browser, as that token.")
    follow = serializers.SerializerMethodField(help_text="A link that only watches.")
    invitations = serializers.SerializerMethodField(
        help_text="For the starter of an online table: the other people's seats."
    )
    tally = serializers.SerializerMethodField(help_text="Wins so far, in this match and those before it.")
    expires_at = serializers.DateTimeField(source="tournament.expires_at")

    def get_token(self, match: Match) -> str:
        return entrant_token(self._holder)

    def get_link(self, match: Match) -> str:
        return self._link(self._holder)

    def get_follow(self, match: Match) -> str:
        return self._link(match.tournament.quick.follower)

    @extend_schema_field(InvitationSerializer(many=True))
    def get_invitations(self, match: Match) -> list[dict[str, Any]]:
        return [
            {"seat": seat, "name": guest.name, "token": entrant_token(guest), "link": self._link(guest)}
            for seat, guest in invited_by(self.actor, match).items()
        ]

    @extend_schema_field(WinsSerializer(many=True))
    def get_tally(self, match: Match) -> list[dict[str, Any]]:
        return [row._asdict() for row in tally_after(match)]

    @property
    def _holder(self) -> Entrant:
        assert self.actor.entrant
        return self.actor.entrant

    def _link(self, entrant: Entrant) -> str:
        return quick_link(entrant, fallback_origin=self.context["request"].build_absolute_uri("/")[:-1])
