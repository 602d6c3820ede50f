"""A form that arrives after its session has ended is kept until the organiser has signed in again."""

from importlib import import_module

from django.conf import settings
from django.http import HttpRequest

KEY = "unsent"
# Anyone can send a form, so the room and the time that one may take are limited.
MOST_CHARACTERS = 200_000
KEPT_SECONDS = 3600


def keep_unsent(request: HttpRequest) -> None:
    """Keep a form's fields until the organiser has signed in again, but for passwords and files."""
    fields = [
        (name, value)
        for name, values in request.POST.lists()
        for value in values
        if name != "csrfmiddlewaretoken" and "password" not in name
    ]
    whole = sum(len(name) + len(value) for name, value in fields) <= MOST_CHARACTERS
    import_module(settings.SESSION_ENGINE).SessionStore.clear_expired()
    request.session[KEY] = {"path": request.path, "fields": fields if whole else None}
    request.session.set_expiry(KEPT_SECONDS)


def unsent_form(request: HttpRequest) -> dict[str, object] | None:
    """The form that was kept for the page now asked for. Going anywhere else, or sending it, forgets it."""
    if KEY not in request.session or "HX-Request" in request.headers:
        return None
    request.session.set_expiry(None)
    if request.method == "GET" and request.session[KEY]["path"] == request.path:
        return dict(request.session[KEY])
    del request.session[KEY]
    return None
