from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from tournaments.api.route import find
from tournaments.api.serializers.account_links import InvitationSerializer, OneTimeLinkSerializer
from tournaments.api.subjects import ClubRoute
from tournaments.models import AccountLink
from tournaments.services.clubs.account_links import issue_invitation, issue_reset_link, withdraw_link


class Invitations(ClubRoute):
    serializer_class = OneTimeLinkSerializer

    @extend_schema(request=InvitationSerializer, responses={201: OneTimeLinkSerializer})
    def post(self, request: Request, id: int) -> Response:
        """Make a one-time link that invites a co-organiser"""
        body = self.read(InvitationSerializer)
        return self.answer(issue_invitation(actor=self.actor, club=self.club, **body), 201)


class ResetLink(ClubRoute):
    serializer_class = OneTimeLinkSerializer

    @extend_schema(request=None, responses={201: OneTimeLinkSerializer})
    def post(self, request: Request, id: int, organiser: int) -> Response:
        """Make a one-time link at which a co-organiser chooses a new password

        It is 403 `cannot_reset` for yourself, and unless you organise every club that they do.
        """
        user = find(self.club.organisers.all(), pk=organiser)
        return self.answer(issue_reset_link(actor=self.actor, user=user), 201)


class OneLink(ClubRoute):
    @extend_schema(responses={204: None})
    def delete(self, request: Request, id: int, link: int) -> Response:
        """Withdraw a one-time link"""
        found = find(AccountLink.objects.of_club(self.club), pk=link)
        withdraw_link(actor=self.actor, club=self.club, link=found)
        return Response(status=204)
