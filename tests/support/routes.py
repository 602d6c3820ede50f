"""Every route that the site has, so that a table of permissions can fail when it leaves one out."""

import re
from contextlib import contextmanager

from django.db import transaction
from django.urls import URLResolver, get_resolver

PARAMETER = re.compile(r"<(?:\w+:)?(\w+)>")


def routes(prefix=""):
    """The view at each path that begins with `prefix`. Paths look like "api/v1/matches/<id>/"."""
    found = {PARAMETER.sub(r"<\1>", path): view for path, view in _walk(get_resolver().url_patterns, "")}
    return {path: view for path, view in found.items() if path.startswith(prefix)}


def methods(view):
    """Those that a class-based view answers, less HEAD and OPTIONS. A function does not say: both, then."""
    if not hasattr(view, "view_class"):
        return ["GET", "POST"]
    return [
        name.upper() for name in ("get", "post", "put", "patch", "delete") if hasattr(view.view_class, name)
    ]


def fill(path, values):
    return PARAMETER.sub(lambda parameter: str(values[parameter[1]]), path)


@contextmanager
def undone():
    """Roll back what is done inside, so that one world serves a whole table."""
    with transaction.atomic():
        yield
        transaction.set_rollback(True)


def _walk(patterns, stem):
    for each in patterns:
        path = stem + str(each.pattern)
        if isinstance(each, URLResolver):
            yield from _walk(each.url_patterns, path)
        else:
            yield path, each.callback
