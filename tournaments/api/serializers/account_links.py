from rest_framework import serializers

from tournaments.api.serializers.base import Answer, Body, text
from tournaments.models import AccountLink
from tournaments.services.clubs.account_links import link_url


class InvitationSerializer(Body):
    note = text(help_text="Whom it is for. The same note again gives the same link.")


class OneTimeLinkSerializer(Answer):
    id = serializers.IntegerField()
    link = serializers.SerializerMethodField(help_text="Opened in a browser. It works once.")
    expires_at = serializers.DateTimeField()

    def get_link(self, link: AccountLink) -> str:
        return link_url(link)
