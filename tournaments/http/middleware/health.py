"""/healthz and /readyz, answered ahead of the checks on host and HTTPS, which a prober cannot meet."""

from django.http import HttpRequest, HttpResponseBase, JsonResponse

from tournaments.http.middleware import Handler
from tournaments.http.probes import PROBES

UNCACHED = {"Cache-Control": "no-store"}


def alive() -> JsonResponse:
    return JsonResponse({"alive": True}, headers=UNCACHED)


def health(get_response: Handler) -> Handler:
    def middleware(request: HttpRequest) -> HttpResponseBase:
        match request.path.removesuffix("/"):
            case "/healthz":
                return alive()
            case "/readyz":
                parts = {name: probe() for name, probe in PROBES.items()}
                ready = all(parts.values())
                return JsonResponse({"ready": ready, **parts}, status=200 if ready else 503, headers=UNCACHED)
        return get_response(request)

    return middleware
