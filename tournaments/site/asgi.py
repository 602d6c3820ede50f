"""The front, with Django behind it, for an ASGI server other than `roundkeeper web`."""

from tournaments.http.front.application import Front
from tournaments.site import wsgi

application = Front(wsgi.application)
