"""What every view shares: the caller, the body, paging, and the headers of the answer."""

from collections.abc import Sequence
from contextlib import nullcontext
from functools import cached_property
from typing import Any, TypeVar

from django.db.models import Model, QuerySet
from django.http import HttpRequest, HttpResponseBase, HttpResponseNotModified
from django.utils.translation import gettext as _
from rest_framework.generics import GenericAPIView
from rest_framework.permissions import SAFE_METHODS
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.serializers import Serializer

from tournaments.api.access import actor_of
from tournaments.api.caching import SHARED, UNSHARED, VARY, etag_of
from tournaments.api.serializers.rulings import ConsequenceSerializer
from tournaments.http.keeping import already_has
from tournaments.models.readers import whole_names
from tournaments.phrases import noun
from tournaments.services.base.actors import Actor
from tournaments.services.base.errors import NotFound
from tournaments.services.base.locks import snapshot

M = TypeVar("M", bound=Model)


def find(among: QuerySet[M], field: str | None = None, /, **key: object) -> M:
    """Get one row, or raise `NotFound`. One that the actor may not see is refused like a missing one."""
    try:
        return among.get(**key)
    except among.model.DoesNotExist:  # type: ignore[attr-defined]
        sought = noun(among.model._meta.verbose_name)
        raise NotFound("not_found", _("There is no such %(noun)s.") % {"noun": sought}, field=field) from None


def find_all(among: QuerySet[M], field: str, ids: Sequence[int]) -> list[M]:
    found = among.in_bulk(ids)
    if missing := [pk for pk in ids if pk not in found]:
        raise NotFound(
            "not_found",
            _("There is no %(noun)s %(missing)s.")
            % {"noun": noun(among.model._meta.verbose_name), "missing": missing[0]},
            field=field,
        )
    return [found[pk] for pk in ids]


class Route(GenericAPIView[Any]):
    """The base of every API view. Its `serializer_class` shapes the answer."""

    http_method_names = ["get", "head", "post", "put", "patch", "delete"]
    shared_cache_control = SHARED

    @cached_property
    def actor(self) -> Actor:
        return actor_of(self.request)

    @property
    def club_id(self) -> int:
        """The club whose organisers may use the route."""
        raise NotImplementedError

    def is_for_organiser(self) -> bool:
        """Whether the answer may have whole names. Only a route about one club's things can say so."""
        return False

    @property
    def sent(self) -> Any:
        """The body. None at all counts as an empty object."""
        return {} if self.request.stream is None else self.request.data

    def read(self, shape: type[Serializer[Any]]) -> dict[str, Any]:
        return _checked(shape(data=self.sent))

    def read_query(self, shape: type[Serializer[Any]]) -> dict[str, Any]:
        return _checked(shape(data=self.request.query_params.dict()))

    def answer(self, subject: object, status: int = 200) -> Response:
        return Response(self.get_serializer(subject).data, status)

    def page_of(self, items: Any) -> Sequence[Any]:
        """The requested page of a filtered queryset, or of a list if the route has no filters."""
        return self.paginate_queryset(self.filter_queryset(items)) or []

    def answer_page(self, items: Any, shape: type[Serializer[Any]] | None = None) -> Response:
        shown = (shape or self.get_serializer_class())(
            self.page_of(items), many=True, context=self.get_serializer_context()
        )
        return self.get_paginated_response(shown.data)

    def get_serializer_context(self) -> dict[str, Any]:
        return {"actor": self.actor, "request": self.request}

    def _reseated(self) -> dict[str, Any]:
        """The published tables that a write has changed by way of a cut or a bracket, if there are any."""
        made = self.actor.reseats.made if self.actor.reseats else []
        return {"reseated": ConsequenceSerializer(made, many=True).data} if made else {}

    def version_shown(self, body: Any) -> int | None:
        """The version of the match that a body shows, for its ETag."""
        return None

    def dispatch(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
        with (
            snapshot() if request.method in SAFE_METHODS else nullcontext(),
            whole_names(self.is_for_organiser),
        ):
            return super().dispatch(request, *args, **kwargs)

    def finalize_response(self, request: Request, response: Any, *args: Any, **kwargs: Any) -> Any:
        response = super().finalize_response(request, response, *args, **kwargs)
        reading = request.method in SAFE_METHODS
        if not reading and response.status_code < 400 and isinstance(getattr(response, "data", None), dict):
            response.data |= self._reseated()
        if response.status_code == 200 and "ETag" not in response:
            version = self.version_shown(getattr(response, "data", None))
            if reading or version is not None:
                content = response.render().content if isinstance(response, Response) else response.content
                response["ETag"] = etag = etag_of(content, version)
                if reading and already_has(request.headers.get("If-None-Match", ""), etag):
                    response = HttpResponseNotModified(headers={"ETag": etag})
        shared = reading and response.status_code < 400 and request.auth is None
        response["Cache-Control"] = self.shared_cache_control if shared else UNSHARED
        response["Vary"] = VARY
        return response


class OneClubsRoute(Route):
    """All that it shows belongs to the club of `club_id`."""

    def is_for_organiser(self) -> bool:
        return self.actor.user is not None and self.actor.organises(self.club_id)


def _checked(serializer: Serializer[Any]) -> dict[str, Any]:
    serializer.is_valid(raise_exception=True)
    return dict(serializer.validated_data)
