from typing import Any

from django.utils.translation import gettext as _
from rest_framework import serializers

from tournaments.api.serializers.base import Answer, Body, Id, ModelAnswer, Name, shown_name, text
from tournaments.models import Entrant
from tournaments.services.base.tokens import entrant_link, entrant_token


class NewEntrantSerializer(Body):
    name = text(help_text="Needed for a person. A player whom the club already knows keeps their rating.")
    email = text()
    team = text(allow_null=True, help_text="Entrants with the same name here are one team.")
    bot = text(allow_null=True, help_text="To enter a bot: one of the game's `bot_levels`, or `remote`.")

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        if attrs.get("bot") and attrs.get("email"):
            raise serializers.ValidationError({"email": _("A bot has no email.")})
        return attrs


class EntrantChangeSerializer(Body):
    team = text(required=True, allow_null=True, help_text="Empty or null for no team.")


class SignUpSerializer(Body):
    name = text(required=True)
    email = text()
    nickname = text(help_text="Shown in public, if the club shows nicknames.")


class KnownPlayersSerializer(Body):
    players = serializers.ListField(child=Id(), help_text="Those who are already entered are skipped.")


class SeedsSerializer(Body):
    entrants = serializers.ListField(child=Id(), help_text="Best first. Those left out follow as they were.")


class PinSerializer(Body):
    table = serializers.IntegerField(allow_null=True, help_text="Null frees the entrant again.")


class EntrantSerializer(ModelAnswer):
    """Only organisers get `email`, `pinned_table`, `token` and `link`."""

    sometimes: tuple[str, ...] = ("email", "pinned_table", "token", "link")

    tournament: Any = serializers.SlugRelatedField(slug_field="slug", read_only=True)
    name = Name(source="__str__")
    display_name = shown_name("__str__")
    public_name = serializers.CharField(source="name", help_text="What the public gets as `display_name`.")
    email = serializers.CharField(source="player.email", default="")
    token = serializers.SerializerMethodField()
    link = serializers.SerializerMethodField()

    class Meta:
        model = Entrant
        fields = (
            *(
                "id",
                "tournament",
                "name",
                "display_name",
                "public_name",
                "player",
                "bot",
                "team",
                "status",
                "seed",
            ),
            *("email", "pinned_table", "token", "link"),
        )

    def shows_all(self, instance: Entrant) -> bool:
        return self.actor.organises(instance.tournament.club_id)

    def get_token(self, entrant: Entrant) -> str:
        return entrant_token(entrant)

    def get_link(self, entrant: Entrant) -> str:
        return entrant_link(entrant)


class OwnEntrantSerializer(EntrantSerializer):
    """An entrant as they see themselves."""

    sometimes = ()

    class Meta(EntrantSerializer.Meta):
        # Signing up under a regular's name must not show what the club knows of them.
        fields = tuple(name for name in EntrantSerializer.Meta.fields if name != "email")  # type: ignore[assignment]

    email = None  # type: ignore[assignment]


class SeedSerializer(Body):
    seed = Id(help_text="The others keep their order round it.")


class CountSerializer(Answer):
    count = serializers.IntegerField()


class EnteredSerializer(Answer):
    entrants = EntrantSerializer(many=True)


class PairSerializer(Body):
    first = Id()
    second = Id()


class KeptApartSerializer(Answer):
    id = serializers.IntegerField()
    first = serializers.IntegerField(source="first_id")
    second = serializers.IntegerField(source="second_id")
