from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from tournaments.api.serializers.base import Answer
from tournaments.models import Entrant


@extend_schema_field({"type": "array", "items": {"type": "integer"}})
class EntrantIds(serializers.ReadOnlyField):
    def to_representation(self, value: list[Entrant]) -> list[int]:
        return [entrant.pk for entrant in value]


class MailingSerializer(Answer):
    """Entrant ids, by what has become of the email with their present link."""

    unsent = EntrantIds()
    waiting = EntrantIds()
    sent = EntrantIds(help_text="The mail server has taken it.")
    failed = EntrantIds()
    no_address = EntrantIds()
    stopped = EntrantIds(help_text="They have asked for no more email.")
    held_back = EntrantIds(help_text="Too many signed up with their address.")
    delayed = serializers.BooleanField(help_text="Some that are waiting have been tried, and not taken.")
