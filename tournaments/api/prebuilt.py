"""The reads that a whole hall polls. Each body is built and compressed once for a revision."""

from collections.abc import Callable, Hashable
from typing import Any, ClassVar

from django.http import HttpRequest, HttpResponse, HttpResponseBase
from rest_framework.renderers import JSONRenderer

from tournaments.api.caching import SHARED, Packed
from tournaments.api.route import Route
from tournaments.services.base.built_once import BuiltOnce


class Prebuilt(Route):
    """A caller with no token gets a body that is already built for one small query, and skips the rest."""

    bodies: ClassVar[BuiltOnce[Packed]]
    # The query parameters that choose between bodies.
    choices: ClassVar[tuple[str, ...]] = ()

    def revision(self) -> Hashable:
        """Changes whenever the body does, or who may see it."""
        raise NotImplementedError

    def dispatch(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
        if request.method == "GET" and "HTTP_AUTHORIZATION" not in request.META:
            body = self.bodies.peek(self._key(request), self.revision())
            if body and body.public:
                return body.answer(request, SHARED)
        return super().dispatch(request, *args, **kwargs)

    def answer_prebuilt(self, build: Callable[[], object]) -> HttpResponse:
        """Call it only once the caller is known to be allowed, with a `build` that is the same for all."""

        def pack() -> Packed:
            data = self.get_serializer(build()).data
            return Packed.of(JSONRenderer().render(data), self.version_shown(data))

        body = self.bodies.get(self._key(self.request), self.revision(), pack)
        if self.request.auth is None:
            body.public = True
        return body.answer(self.request, SHARED)

    def _key(self, request: HttpRequest) -> Hashable:
        if not request.META.get("QUERY_STRING"):
            return request.path
        chosen = tuple((name, request.GET[name]) for name in self.choices if name in request.GET)
        return (request.path, chosen) if chosen else request.path
