"""Server-sent events as bytes, and how a view hands a stream over to the front to hold open."""

import json
import random
from collections.abc import Mapping

from django.http import HttpRequest, HttpResponse

from tournaments.services.reports.watching import Mark, Topic, Watch, look

CONTENT_TYPE = "text/event-stream"
# The front puts a list under this name in the request's environment, and holds open what it then finds there.
HANDOVER = "roundkeeper.watches"


def event(name: str, data: Mapping[str, object]) -> bytes:
    return f"event: {name}\ndata: {json.dumps(data)}\n\n".encode()


def news(topic: Topic, mark: Mark, spread: float = 0) -> bytes:
    return event(topic.kind, {**mark.told, "spread": spread})


def ending(reason: str) -> bytes:
    return event("end", {"reason": reason})


def retry() -> bytes:
    """When a browser is to reconnect. It differs for each, so that a hall does not come back all at once."""
    return f"retry: {random.randrange(2000, 6000)}\n\n".encode()


def stream(request: HttpRequest, watch: Watch) -> HttpResponse:
    """Answer with a stream, which the front then holds open.

    With no front, as under a WSGI server, the stream says how things stand and then ends.
    """
    content = b""
    if HANDOVER in request.META:
        request.META[HANDOVER].append(watch)
    else:
        marks = look(watch.subject, watch.topics).marks
        opening = (news(topic, marks[topic]) for topic in watch.topics if topic in marks)
        content = b"".join([retry(), *opening, ending("unavailable")])
    return HttpResponse(content, CONTENT_TYPE)
