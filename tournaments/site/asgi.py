"""The front, with Django behind it, for an ASGI server other than `roundkeeper web`."""

# First, because it sets Django up.
from tournaments.site import wsgi  # isort: skip
from tournaments.http.front.application import Front

application = Front(wsgi.application)
