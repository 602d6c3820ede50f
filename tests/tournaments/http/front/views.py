"""Small views that show what the front does to any view, beside the product's own."""

import threading

from django.http import HttpResponse, JsonResponse, StreamingHttpResponse
from django.urls import path
from django.views.decorators.csrf import csrf_exempt

from tournaments.http.limits import MB, body_limit
from tournaments.site import urls

gate = threading.Event()


@csrf_exempt
def echo(request, rest=""):
    seen = {name: value for name, value in request.META.items() if isinstance(value, str)}
    return JsonResponse({**seen, "path": request.path, "size": len(request.read())})


@csrf_exempt
def held(request):
    assert gate.wait(30)
    return HttpResponse("let go")


def in_parts(request):
    response = StreamingHttpResponse(iter([b"one ", b"two"]))
    response.set_cookie("first", "1")
    response.set_cookie("second", "2")
    return response


urlpatterns = [
    path("api/echo/<path:rest>", echo),
    path("api/echo/", echo),
    path("api/large/", body_limit(8 * MB, "An archive")(csrf_exempt(lambda request: echo(request)))),
    path("api/held/", held),
    path("parts/", in_parts),
    *urls.urlpatterns,
]
