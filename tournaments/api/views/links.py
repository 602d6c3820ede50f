from django.http import HttpResponse
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from tournaments.api.serializers.base import NothingSerializer
from tournaments.api.serializers.links import MailingSerializer
from tournaments.api.subjects import EntrantRoute, TournamentRoute
from tournaments.api.views.files import attachment
from tournaments.services.mail.links import links_sheet, mail_link, mail_links, mailing_of
from tournaments.services.reports.exports import FORMATS


class LinksSheet(TournamentRoute):
    @extend_schema(
        parameters=[OpenApiParameter("kind", location=OpenApiParameter.PATH, enum=list(FORMATS))],
        responses={(200, content_type): OpenApiTypes.BINARY for content_type, _ in FORMATS.values()},
    )
    def get(self, request: Request, slug: str, kind: str) -> HttpResponse:
        """Download the players' names, addresses and private links for a mail merge"""
        return attachment(links_sheet(actor=self.actor, tournament=self.tournament, format=kind))


class MailLinks(TournamentRoute):
    serializer_class = MailingSerializer

    def get(self, request: Request, slug: str) -> Response:
        """See who has been emailed their private link"""
        return self.answer(mailing_of(actor=self.actor, tournament=self.tournament))

    @extend_schema(request=None, responses={202: MailingSerializer})
    def post(self, request: Request, slug: str) -> Response:
        """Email their private link to everyone who has not been sent it

        A server with no mail set answers 409 `no_mail`.
        """
        self.read(NothingSerializer)
        mail_links(actor=self.actor, tournament=self.tournament)
        return self.answer(mailing_of(actor=self.actor, tournament=self.tournament), 202)


class MailLink(EntrantRoute):
    @extend_schema(request=None, responses={204: None})
    def post(self, request: Request, id: int) -> Response:
        """Email an entrant their private link, even if it has been sent before"""
        self.read(NothingSerializer)
        mail_link(actor=self.actor, entrant=self.entrant)
        return Response(status=204)
