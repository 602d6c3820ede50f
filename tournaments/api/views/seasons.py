from collections.abc import Callable
from dataclasses import replace
from functools import cached_property
from typing import Any

from django.db.models import Prefetch, QuerySet
from django.http import HttpResponse
from django.utils.translation import gettext as _
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework.parsers import MultiPartParser
from rest_framework.renderers import JSONRenderer
from rest_framework.request import Request
from rest_framework.response import Response

from tournaments.api.access import Anyone, Organisers, OrganisersWrite
from tournaments.api.parsing import JsonParser
from tournaments.api.route import OneClubsRoute, Route, find
from tournaments.api.serializers.nights import (
    NightsImportSerializer,
    NightsReportSerializer,
    NightsSheetSerializer,
)
from tournaments.api.serializers.seasons import (
    NewSeasonSerializer,
    SeasonChangeSerializer,
    SeasonQuerySerializer,
    SeasonSerializer,
    SeasonStandingsSerializer,
)
from tournaments.api.subjects import OwnClubRoute
from tournaments.api.views.files import attachment
from tournaments.api.views.streams import EVENT
from tournaments.http import stamps
from tournaments.http.events import CONTENT_TYPE, stream
from tournaments.http.keeping import kept
from tournaments.models import Night, Season, Tournament
from tournaments.services.base.actors import PUBLIC, Actor
from tournaments.services.base.built_once import BuiltOnce
from tournaments.services.base.errors import NotFound
from tournaments.services.base.season_revisions import season_revision
from tournaments.services.base.season_visibility import visible_seasons
from tournaments.services.base.visibility import organised_tournaments
from tournaments.services.clubs.seasons import create_season, delete_season, update_season
from tournaments.services.imports.nights import (
    NightsReport,
    import_nights,
    preview_nights,
    read_nights_upload,
)
from tournaments.services.ranking.seasons import season_table
from tournaments.services.reports.season_exports import TABLES, export_season
from tournaments.services.reports.spreadsheets import FORMATS
from tournaments.services.reports.watching import watch_season

_bodies: BuiltOnce[bytes] = BuiltOnce(size=16)


def _with_nights(actor: Actor) -> QuerySet[Season]:
    nights = Night.objects.select_related("tournament").in_order()
    return visible_seasons(actor).prefetch_related(Prefetch("nights", nights))


def _tournaments(actor: Actor, slugs: list[str]) -> list[Tournament]:
    wanted = [slug.lower() for slug in slugs]
    found = organised_tournaments(actor).in_bulk(wanted, field_name="slug")
    if missing := [slug for slug in wanted if slug not in found]:
        message = _("None of your clubs has a tournament at /t/%(slug)s/.") % {"slug": missing[0]}
        raise NotFound("not_found", message, field="tournaments")
    return [found[slug] for slug in wanted]


class SeasonRoute(OneClubsRoute):
    permission_classes = [Organisers]

    @cached_property
    def season(self) -> Season:
        return find(visible_seasons(self.actor), slug=self.kwargs["slug"].lower())

    @property
    def club_id(self) -> int:
        return self.season.club_id


class Seasons(OwnClubRoute):
    serializer_class = SeasonSerializer
    queryset = Season.objects.none()

    @extend_schema(parameters=[SeasonQuerySerializer], responses=SeasonSerializer(many=True))
    def get(self, request: Request) -> Response:
        """List seasons, the newest first"""
        return self.answer_page(_with_nights(self.actor).filter(**self.read_query(SeasonQuerySerializer)))

    @extend_schema(request=NewSeasonSerializer, responses={201: SeasonSerializer})
    def post(self, request: Request) -> Response:
        """Create a season

        It ranks the players of several tournaments together. Only those that are finished count.
        """
        body = self.read(NewSeasonSerializer)
        tournaments = _tournaments(self.actor, body.pop("tournaments", []))
        club = self.own_club(body.pop("club", tournaments[0].club_id if tournaments else None))
        season = create_season(actor=self.actor, club=club, tournaments=tournaments, **body)
        return self.answer(find(_with_nights(self.actor), pk=season.pk), 201)


class OneSeason(SeasonRoute):
    permission_classes = [OrganisersWrite]
    serializer_class = SeasonSerializer

    def get(self, request: Request, slug: str) -> Response:
        """Read a season"""
        return self.answer(find(_with_nights(self.actor), slug=slug.lower()))

    @extend_schema(request=SeasonChangeSerializer)
    def patch(self, request: Request, slug: str) -> Response:
        """Change a season's settings, or its nights"""
        body = self.read(SeasonChangeSerializer)
        if "tournaments" in body:
            body["tournaments"] = _tournaments(self.actor, body["tournaments"])
        season = update_season(actor=self.actor, season=self.season, **body)
        return self.answer(find(_with_nights(self.actor), pk=season.pk))

    @extend_schema(responses={204: None})
    def delete(self, request: Request, slug: str) -> Response:
        """Delete a season. Its tournaments stay."""
        delete_season(actor=self.actor, season=self.season)
        return Response(status=204)


@kept(stamps.season)
class SeasonStandings(SeasonRoute):
    permission_classes: Any = [Anyone]
    serializer_class = SeasonStandingsSerializer

    def get(self, request: Request, slug: str) -> HttpResponse:
        """Read a season's table

        All rows, in one body. Private nights and hidden standings count only for the club's organisers.
        """
        public, now = not self.actor.organises(self.club_id), season_revision(pk=self.season.pk)

        def render() -> bytes:
            table = season_table(self.season, public=public)
            body: bytes = JSONRenderer().render(self.get_serializer(table).data)
            return body

        body = _bodies.get((now.uid, public), now.shown if public else now.whole, render)
        return HttpResponse(body, "application/json")


class SeasonStream(Route):
    permission_classes = [Anyone]
    http_method_names = ["get"]
    shared_cache_control = "private, no-store"

    @extend_schema(responses={(200, CONTENT_TYPE): EVENT})
    def get(self, request: Request, slug: str) -> HttpResponse:
        """Follow a season as it changes

        As a tournament's stream. `standings` comes on connecting, and whenever the public's table may differ.
        """
        return stream(request._request, watch_season(find(visible_seasons(PUBLIC), slug=slug.lower())))


class ExportSeason(SeasonRoute):
    @extend_schema(
        parameters=[
            OpenApiParameter("table", location=OpenApiParameter.PATH, enum=list(TABLES)),
            OpenApiParameter("kind", location=OpenApiParameter.PATH, enum=list(FORMATS)),
        ],
        responses={(200, content_type): OpenApiTypes.BINARY for content_type, _ in FORMATS.values()},
    )
    def get(self, request: Request, slug: str, table: str, kind: str) -> HttpResponse:
        """Download a season's table, or each night's ranks, for a spreadsheet"""
        return attachment(export_season(actor=self.actor, season=self.season, table=table, format=kind))


class NightsRoute(SeasonRoute):
    parser_classes = [JsonParser, MultiPartParser]
    serializer_class = NightsReportSerializer

    def run(self, service: Callable[..., NightsReport], body: dict[str, Any], status: int) -> Response:
        choices = {key: body.pop(key) for key in ("like", "replace") if key in body}
        if "like" in choices:
            choices["like"] = find(self.season.club.tournaments.all(), "like", slug=choices["like"].lower())
        sheet = read_nights_upload(**body)
        report = service(actor=self.actor, season=self.season, nights=sheet.nights, **choices)
        return self.answer(replace(report, notes=[*sheet.notes, *report.notes]), status)


class PreviewNights(NightsRoute):
    @extend_schema(request=NightsSheetSerializer)
    def post(self, request: Request, slug: str) -> Response:
        """See what a sheet of several nights would come to, and save nothing"""
        return self.run(preview_nights, self.read(NightsSheetSerializer), 200)


class ImportNights(NightsRoute):
    @extend_schema(request=NightsImportSerializer, responses={201: NightsReportSerializer})
    def post(self, request: Request, slug: str) -> Response:
        """Import a season's nights from one sheet

        It is a sheet of results with a column of nights or dates. Each night becomes a tournament. A fault
        anywhere refuses the whole sheet, and importing twice changes nothing.
        """
        return self.run(import_nights, self.read(NightsImportSerializer), 201)
